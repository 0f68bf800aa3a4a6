# A project outside Skewfall, which tools/check-package builds against the installed library, and against a
# repository that SKEWFALL_URL names.
cmake_minimum_required(VERSION 3.22)
project(outside LANGUAGES CXX)

set(SKEWFALL_URL "" CACHE STRING "The git repository to fetch Skewfall from; if empty, it must be installed")
option(OWN_WINDOW "Be a host with a window of its own, and ask for no more than that needs" OFF)

if(SKEWFALL_URL)
    include(FetchContent)
    FetchContent_Declare(skewfall GIT_REPOSITORY "${SKEWFALL_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(skewfall)
    if(TARGET skewfall_cli OR TARGET test_support)
        message(FATAL_ERROR "Fetching Skewfall brought more than the library")
    endif()
elseif(OWN_WINDOW)
    find_package(skewfall REQUIRED COMPONENTS formats render)
else()
    find_package(skewfall REQUIRED)
endif()
enable_testing()

if(OWN_WINDOW)
    add_executable(lean lean.cpp)
    target_link_libraries(lean PRIVATE skewfall::formats skewfall::render)
    add_test(NAME lean COMMAND lean)
else()
    # Skewfall goes into a shared library, as it would into a plug-in.
    add_library(plugin SHARED plugin.cpp)
    target_link_libraries(plugin PRIVATE skewfall::skewfall)
    add_executable(host host.cpp)
    target_link_libraries(host PRIVATE plugin)
    add_test(NAME host COMMAND host)
endif()
