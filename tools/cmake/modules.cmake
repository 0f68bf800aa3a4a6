# How our own targets are declared.

# We take fmt::format from <fmt/core.h>, which in fmt 9 and 10 is far quicker to compile. Later ones must be asked.
add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE)

function(skewfall_set_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wold-style-cast -Wno-missing-field-initializers
            $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>  # It takes the files of a unity build for headers.
            $<$<BOOL:${SKEWFALL_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
endfunction()

# Lets a host link `target` into a shared library. The compiler may still inline its functions, so it is no slower.
function(skewfall_make_embeddable target)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    if(UNIX AND NOT APPLE)
        target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    endif()
endfunction()

# Gives `target` the headers under src/`folder`, and no others: its include root holds one link, to that folder.
# So including a module that is not among a target's dependencies fails to compile.
function(skewfall_expose_headers target folder)
    set(root "${PROJECT_BINARY_DIR}/include/${target}")
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY "${root}/${parent}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/${folder}" "${root}/${folder}" RESULT failure SYMBOLIC)
    if(failure)  # Windows may forbid links. The build works, without the check.
        set(root "${PROJECT_SOURCE_DIR}/src")
    endif()
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${root}>")
endfunction()

# A static library, skewfall_NAME, of all the sources under src/`folder`, whose last part is NAME.
# The remaining arguments go to target_link_libraries.
function(skewfall_add_module folder)
    cmake_path(GET folder FILENAME name)
    set(target skewfall_${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp")
    add_library(${target} STATIC ${sources})
    add_library(skewfall::${name} ALIAS ${target})
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_link_libraries(${target} ${ARGN})
    skewfall_expose_headers(${target} ${folder})
    skewfall_set_warnings(${target})
    if(folder MATCHES "^skewfall/")
        skewfall_make_embeddable(${target})
    endif()
endfunction()

# Compiles files into `target`. It gains `std::string_view function(std::string_view file_name)` in
# skewfall::detail, which the target declares for itself, and which is empty for an unknown name.
function(skewfall_embed target function)
    set(output "${PROJECT_BINARY_DIR}/generated/${function}.cpp")
    set(script "${PROJECT_SOURCE_DIR}/tools/cmake/embed.cmake")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND ${CMAKE_COMMAND} "-DFUNCTION=${function}" "-DFILES=${ARGN}" "-DOUTPUT=${output}" -P "${script}"
        DEPENDS ${ARGN} "${script}"
        COMMENT "Embedding the files of ${function}"
        VERBATIM)
    target_sources(${target} PRIVATE "${output}")
    set_source_files_properties("${output}" PROPERTIES
        SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-overlength-strings>)
endfunction()
