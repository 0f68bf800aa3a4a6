# Each example is one file, and uses the library as any other project would.
file(GLOB examples CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS examples)
    cmake_path(GET source STEM name)
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE skewfall::skewfall)
    skewfall_set_warnings(${name})
    target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wmissing-field-initializers>)
endforeach()

# A host has a window and a GL loader of its own, beside the library's.
set(host_glad "${CMAKE_CURRENT_BINARY_DIR}/glad")
add_custom_command(
    OUTPUT "${host_glad}/src/gl.c" "${host_glad}/include/glad/gl.h"
    COMMAND ${SKEWFALL_GLAD_COMMAND} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path "${host_glad}" c
    VERBATIM)
add_library(host_glad STATIC "${host_glad}/src/gl.c")
target_include_directories(host_glad SYSTEM PUBLIC "${host_glad}/include")
target_link_libraries(host_window PRIVATE glfw host_glad)
