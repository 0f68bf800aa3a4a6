# The program. Each module may depend only on the library and on those above it.

skewfall_add_module(rules)

skewfall_add_module(bench PUBLIC skewfall::scene)

skewfall_add_module(game PUBLIC skewfall::skewfall skewfall::rules PRIVATE fmt::fmt Threads::Threads)
# On Linux the game loads OpenAL at run time, and can load it afresh only if the program is not also linked to it.
target_link_options(skewfall_game INTERFACE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)

skewfall_add_module(preview PUBLIC skewfall::game)

skewfall_add_module(studio PUBLIC skewfall::preview fmt::fmt skewfall_glad skewfall_imgui)

# The program looks for its files in ../share/skewfall, so the build tree has the shape of an installed one.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/skewfall")
foreach(folder assets data)
    set(link "${PROJECT_BINARY_DIR}/share/skewfall/${folder}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${link}" RESULT failure SYMBOLIC)
    if(failure)  # Windows may forbid links.
        file(COPY "${PROJECT_SOURCE_DIR}/${folder}/" DESTINATION "${link}")
    endif()
endforeach()

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(skewfall_cli ${commands})
set_target_properties(skewfall_cli PROPERTIES OUTPUT_NAME skewfall)
target_link_libraries(skewfall_cli PRIVATE skewfall::bench skewfall::studio CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
target_link_libraries(skewfall_cli PRIVATE ZLIB::ZLIB)
skewfall_set_warnings(skewfall_cli)

# The game and the commands spend their time in the library, so they are optimised lightly, for a quicker build.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT MSVC)
    # At this level GCC mistakes comparisons with a std::optional for reads of an unset value.
    target_compile_options(skewfall_game PRIVATE -O1 $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    target_compile_options(skewfall_preview PRIVATE -O1 $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    target_compile_options(skewfall_studio PRIVATE -O1 $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    target_compile_options(skewfall_cli PRIVATE -O1)
endif()

if(WIN32)
    add_subdirectory(cli/windows)
endif()
