# Each example is one file, and uses the library as any other project would.
file(GLOB examples CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS examples)
    cmake_path(GET source STEM name)
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE skewfall::skewfall)
    skewfall_set_warnings(${name})
endforeach()
