# What the program needs on Windows alone: resources, a console set up as on other systems, and a launcher.

enable_language(RC)
set(icon "${PROJECT_SOURCE_DIR}/tools/packaging/skewfall.ico")
configure_file(skewfall.rc.in skewfall.rc @ONLY)
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/skewfall.rc" PROPERTIES
    OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_SOURCE_DIR}/skewfall.manifest")
add_library(skewfall_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/skewfall.rc")
target_link_options(skewfall_resources INTERFACE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)

# A target of its own keeps the macros of windows.h out of the commands' unity build.
add_library(skewfall_console OBJECT console.cpp)
skewfall_set_warnings(skewfall_console)
target_link_libraries(skewfall_cli PRIVATE skewfall_console skewfall_resources)

# Each thread gets the 8 MiB of stack that it has on Linux, where the limits on nesting are tested.
target_link_options(skewfall_cli PRIVATE "$<IF:$<BOOL:${MSVC}>,/STACK:8388608,-Wl$<COMMA>--stack$<COMMA>8388608>")

add_executable(skewfall_launcher WIN32 launcher.cpp)
set_target_properties(skewfall_launcher PROPERTIES
    OUTPUT_NAME Skewfall PDB_NAME launcher RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(skewfall_launcher PRIVATE skewfall_resources)
target_link_options(skewfall_launcher PRIVATE $<$<BOOL:${MINGW}>:-municode>)
skewfall_set_warnings(skewfall_launcher)

if(SKEWFALL_INSTALL)
    install(TARGETS skewfall_launcher DESTINATION . COMPONENT program)
    # MinGW-w64's C library and threads are linked in. This is where Debian keeps their licences.
    install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION share/doc/skewfall/licenses
        RENAME mingw-w64.txt COMPONENT program OPTIONAL)
endif()
