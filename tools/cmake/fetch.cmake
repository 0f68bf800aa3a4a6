# Where a library comes from when it is not installed. FETCHCONTENT_SOURCE_DIR_<NAME> gives a folder of its sources
# instead, and that is used even if the library is installed. The global property SKEWFALL_BUNDLED lists the targets
# that are built from such sources.

include(FetchContent)
if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW)  # Unpacked files are dated now, so that a new pin rebuilds them.
endif()

option(SKEWFALL_FETCH "Download a pinned release of each library that is not installed" ON)
set(SKEWFALL_FETCH_FROM "https://deb.debian.org/debian;https://archive.debian.org/debian"
    CACHE STRING "The Debian mirrors to download from, in the order tried")

function(skewfall_declare_pin name)
    file(STRINGS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/pins.txt" pin REGEX "^${name} ")
    string(REGEX MATCH "([0-9a-f]+) +([^ ]+)$" pin "${pin}")
    set(hash ${CMAKE_MATCH_1})
    list(TRANSFORM SKEWFALL_FETCH_FROM APPEND "/pool/main/${CMAKE_MATCH_2}" OUTPUT_VARIABLE urls)
    if(pin MATCHES "deb$")
        list(APPEND urls DOWNLOAD_NO_EXTRACT ON)
    endif()
    # Naming a folder that does not exist keeps FetchContent from adding the library's own build.
    FetchContent_Declare(${name} URL ${urls} URL_HASH SHA256=${hash} SOURCE_SUBDIR none)
endfunction()

# Sets `source` to the folder of the sources of library `name`, downloading them if need be. It is left empty when
# the installed library is to be used, which `installed` says is there.
function(skewfall_sources_unless installed name)
    string(TOUPPER "FETCHCONTENT_SOURCE_DIR_${name}" given)
    set(source "" PARENT_SCOPE)
    if(NOT ${given})
        if(${installed})
            return()
        elseif(NOT SKEWFALL_FETCH)
            message(FATAL_ERROR "${name} is not installed. Install it (tools/packages names the package), "
                "give its sources in ${given}, or let CMake download it with -DSKEWFALL_FETCH=ON.")
        endif()
        message(STATUS "${name} is not installed, so its pinned release is used")
    endif()
    skewfall_declare_pin(${name})
    FetchContent_MakeAvailable(${name})
    set(source "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

# The same for a library that has a CMake package, whose find_package arguments follow. A host's own `target` is kept.
macro(skewfall_find name target)
    set(source "")
    string(TOUPPER "FETCHCONTENT_SOURCE_DIR_${name}" given)
    if(NOT TARGET ${target})
        if(NOT ${given})
            find_package(${ARGN} QUIET)
        endif()
        skewfall_sources_unless("TARGET;${target}" ${name})
    endif()
endmacro()

# The same for a library that has no CMake package. If its `header` and `library` are installed, `target` imports them.
function(skewfall_find_files name target header library)
    string(TOUPPER ${name} upper)
    if(NOT TARGET ${target} AND NOT FETCHCONTENT_SOURCE_DIR_${upper})
        find_path(SKEWFALL_${upper}_INCLUDE_DIR ${header})
        find_library(SKEWFALL_${upper}_LIBRARY ${library})
        if(SKEWFALL_${upper}_INCLUDE_DIR AND SKEWFALL_${upper}_LIBRARY)
            add_library(${target} UNKNOWN IMPORTED)
            set_target_properties(${target} PROPERTIES IMPORTED_LOCATION "${SKEWFALL_${upper}_LIBRARY}"
                INTERFACE_INCLUDE_DIRECTORIES "${SKEWFALL_${upper}_INCLUDE_DIR}")
        endif()
    endif()
    set(source "")
    if(NOT TARGET ${target})
        skewfall_sources_unless(FALSE ${name})
    endif()
    set(source "${source}" PARENT_SCOPE)
endfunction()

# Builds library `name` from FILES in `source`, as skewfall_`name`, and as `alias` too. With no FILES it is headers
# alone. INCLUDE lists its folders of headers.
function(skewfall_add_bundled name alias)
    cmake_parse_arguments(PARSE_ARGV 2 its "" "" "INCLUDE;FILES")
    set(target skewfall_${name})
    if(its_FILES)
        list(TRANSFORM its_FILES PREPEND "${source}/")
        add_library(${target} STATIC ${its_FILES})
        set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
        skewfall_make_embeddable(${target})
        set(scope PUBLIC)
    else()
        add_library(${target} INTERFACE)
        set(scope INTERFACE)
    endif()
    foreach(folder IN LISTS its_INCLUDE)
        target_include_directories(${target} SYSTEM ${scope} "$<BUILD_INTERFACE:${source}/${folder}>")
    endforeach()
    add_library(${alias} ALIAS ${target})
    set_property(GLOBAL APPEND PROPERTY SKEWFALL_BUNDLED ${target})
endfunction()

# Adds the library in `source` with its own build. The remaining arguments are its settings, as NAME=VALUE.
function(skewfall_add_subproject name target)
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)  # Its options then give way to these variables.
    set(CMAKE_POLICY_DEFAULT_CMP0126 NEW)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    set(CMAKE_UNITY_BUILD OFF)
    unset(CMAKE_CXX_EXTENSIONS)
    foreach(setting IN LISTS ARGN)
        string(REPLACE "=" ";" setting "${setting}")
        set(${setting})
    endforeach()
    add_subdirectory("${source}" "${FETCHCONTENT_BASE_DIR}/${name}-build" EXCLUDE_FROM_ALL)
    set_property(GLOBAL APPEND PROPERTY SKEWFALL_BUNDLED ${target})
    # Its headers are not held to our warnings.
    get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
    set_target_properties(${target} PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${folders}>")
endfunction()
