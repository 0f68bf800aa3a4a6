find_package(X11 REQUIRED COMPONENTS xcb)

# What tests share: Catch2's main, scratch folders, pictures, the program as a process.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support EXCLUDE REGEX "/allocations\\.cpp$")
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC skewfall::support fmt::fmt Catch2::Catch2WithMain)
target_link_libraries(test_support PRIVATE X11::xcb)
target_compile_definitions(test_support PRIVATE
    SKEWFALL_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/skewfall" SKEWFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
skewfall_set_warnings(test_support)

# It replaces `new`, so only the tests that count allocations link it.
add_library(test_allocations OBJECT support/allocations.cpp)
skewfall_set_warnings(test_allocations)

# Tests are compiled without optimisation, which halves their build; the code under test is as it ships.
if(NOT MSVC)
    target_compile_options(test_support PUBLIC -O0)
endif()

# A program, test_FOLDER, of all the tests in tests/`folder`. The remaining arguments are what it links.
function(skewfall_add_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(test_${folder} ${sources})
    target_link_libraries(test_${folder} PRIVATE test_support ${ARGN})
    skewfall_set_warnings(test_${folder})
    add_test(NAME ${folder} COMMAND test_${folder})
    # Mesa offers no more than OpenGL 3.3. It reports each GL error, whoever made it, and that fails the tests.
    set_tests_properties(${folder} PROPERTIES
        ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLSL_VERSION_OVERRIDE=330;MESA_DEBUG=1"
        FAIL_REGULAR_EXPRESSION "User error: GL_")
endfunction()

skewfall_add_tests(core skewfall::core)
skewfall_add_tests(scene skewfall::scene)

skewfall_add_tests(audio skewfall::audio)
skewfall_add_tests(reload skewfall::reload skewfall::formats)
skewfall_add_tests(render skewfall::canvas skewfall::platform skewfall::formats skewfall_glad test_ray_caster)
# The pictures again, on a second driver: Zink, which turns OpenGL into Vulkan.
add_test(NAME zink COMMAND test_render "~[one driver]")
set_tests_properties(zink PROPERTIES ENVIRONMENT "LIBGL_ALWAYS_SOFTWARE=1;GALLIUM_DRIVER=zink;XDG_RUNTIME_DIR=${CMAKE_CURRENT_BINARY_DIR}")
# Unlike the tests, it is optimised.
add_library(test_ray_caster STATIC render/reference/ray_caster.cpp)
target_link_libraries(test_ray_caster PRIVATE skewfall::scene)
skewfall_set_warnings(test_ray_caster)

skewfall_add_tests(formats skewfall::formats skewfall::audio nlohmann_json::nlohmann_json ZLIB::ZLIB)

add_executable(platform_probe platform/probe/main.cpp)
target_link_libraries(platform_probe PRIVATE skewfall::render skewfall::platform skewfall::support)
skewfall_set_warnings(platform_probe)
skewfall_add_tests(platform skewfall::platform skewfall::audio)
target_compile_definitions(test_platform PRIVATE SKEWFALL_PROBE="$<TARGET_FILE:platform_probe>")
add_dependencies(test_platform platform_probe)

skewfall_add_tests(overlay skewfall::profile skewfall::gui skewfall_glad)
skewfall_add_tests(profile skewfall::profile skewfall::platform nlohmann_json::nlohmann_json)

skewfall_add_tests(rules skewfall::bot skewfall::fumen test_allocations nlohmann_json::nlohmann_json)

skewfall_add_tests(net skewfall::net)
skewfall_add_tests(practice skewfall::app)

skewfall_add_tests(game skewfall::app skewfall_glad test_allocations)
skewfall_add_tests(storage skewfall::app)
add_dependencies(test_storage skewfall_cli)
skewfall_add_tests(window skewfall::app glfw nlohmann_json::nlohmann_json)
add_library(fake_pad MODULE window/fake_pad/fake_pad.cpp)
target_compile_features(fake_pad PRIVATE cxx_std_20)
target_link_libraries(fake_pad PRIVATE ${CMAKE_DL_LIBS})
skewfall_set_warnings(fake_pad)
target_compile_definitions(test_window PRIVATE SKEWFALL_FAKE_PAD="$<TARGET_FILE:fake_pad>")
add_dependencies(test_window skewfall_cli fake_pad)

skewfall_add_tests(preview skewfall::preview)

skewfall_add_tests(studio skewfall::studio skewfall_glad)
add_dependencies(test_studio skewfall_cli)

skewfall_add_tests(cli skewfall::formats skewfall::fumen nlohmann_json::nlohmann_json ZLIB::ZLIB)
add_dependencies(test_cli skewfall_cli)

skewfall_add_tests(docs skewfall::formats)
target_compile_definitions(test_docs PRIVATE SKEWFALL_EXAMPLES="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(test_docs dig diorama hello_blocks host_window profiled rain)

# Each parser as a function of bytes: tests replay its inputs, and a sanitized build by Clang can fuzz it.
skewfall_add_tests(fuzz skewfall::app skewfall_stb Freetype::Freetype ZLIB::ZLIB)
set(sim_sources "${PROJECT_SOURCE_DIR}/src/tools/cli/sim_lines.cpp" "${PROJECT_SOURCE_DIR}/src/tools/cli/sim_puzzle.cpp")
target_sources(test_fuzz PRIVATE ${sim_sources})
target_compile_definitions(test_fuzz PRIVATE SKEWFALL_FUZZ_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/fuzz")
if(SKEWFALL_BUILD_FUZZER)
    add_executable(fuzzer fuzz/engine/main.cpp fuzz/targets.cpp support/scratch.cpp ${sim_sources})
    target_include_directories(fuzzer PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_compile_definitions(fuzzer PRIVATE SKEWFALL_FUZZ_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/fuzz")
    target_link_libraries(fuzzer PRIVATE skewfall::app skewfall_stb Freetype::Freetype fmt::fmt ZLIB::ZLIB -fsanitize=fuzzer)
    skewfall_set_warnings(fuzzer)
    foreach(guided fuzzer skewfall_canvas skewfall_formats skewfall_fumen skewfall_geometry skewfall_modes skewfall_net skewfall_practice skewfall_protocol skewfall_replay skewfall_storage skewfall_theme skewfall_audio skewfall_support skewfall_rules skewfall_stb)
        target_compile_options(${guided} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    # stb does arithmetic that C leaves undefined even on good files. Its memory is still checked.
    target_compile_options(skewfall_stb PRIVATE -O1 -fno-sanitize=undefined)
endif()
