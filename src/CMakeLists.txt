# The program. Each folder is one target, which can include only the targets that it links, all of them above it here.

skewfall_add_module(game/rules)
skewfall_add_module(game/bot PUBLIC skewfall::rules Threads::Threads)

# What follows spends its time in the library and the rules, so it is optimised lightly, for a quicker build.
function(skewfall_optimise_lightly target)
    if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT MSVC)
        # At this level GCC mistakes comparisons with a std::optional for reads of an unset value.
        target_compile_options(${target} PRIVATE -O1 $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    endif()
endfunction()

# A module of the program, which links `support`, fmt and the modules that follow its folder.
function(skewfall_add_part folder)
    list(TRANSFORM ARGN PREPEND skewfall:: OUTPUT_VARIABLE modules)
    skewfall_add_module(${folder} PUBLIC ${modules} skewfall::support fmt::fmt Threads::Threads)
    cmake_path(GET folder FILENAME name)
    skewfall_optimise_lightly(skewfall_${name})
endfunction()

skewfall_add_part(game/replay    rules)
skewfall_add_part(game/protocol  bot)
target_link_libraries(skewfall_protocol PRIVATE nlohmann_json::nlohmann_json)
skewfall_add_part(game/net       replay)
target_link_libraries(skewfall_net PRIVATE enet::enet "$<$<PLATFORM_ID:Windows>:ws2_32;winmm>")
skewfall_add_part(game/fumen     rules)
skewfall_add_part(game/modes     rules formats)
skewfall_add_part(game/theme     rules formats audio canvas)
skewfall_add_part(game/catalogue modes theme)
skewfall_add_part(game/input     rules platform)
skewfall_add_part(game/practice  bot fumen input formats)
skewfall_add_part(game/storage   replay input formats)
skewfall_add_part(game/sound     rules theme)
skewfall_add_part(game/ui        canvas theme input sound)
skewfall_add_part(game/board     modes ui)
skewfall_add_part(game/window    formats profile reload)
skewfall_add_part(game/app       net protocol practice catalogue storage board window)

skewfall_add_module(tools/bench PUBLIC skewfall::scene)
target_link_libraries(skewfall_bench PRIVATE skewfall_glad)
skewfall_add_part(tools/output   formats)
target_link_libraries(skewfall_output PRIVATE WebP::libwebpmux WebP::webp ZLIB::ZLIB)
skewfall_add_part(tools/preview  bot catalogue board)
skewfall_add_part(tools/studio   preview output window gui)
target_link_libraries(skewfall_studio PRIVATE skewfall_glad)

# The program looks for its files in ../share/skewfall, so the build tree has the shape of an installed one.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/skewfall")
foreach(folder assets data)
    set(link "${PROJECT_BINARY_DIR}/share/skewfall/${folder}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${link}" RESULT failure SYMBOLIC)
    if(failure)  # Windows may forbid links.
        file(COPY "${PROJECT_SOURCE_DIR}/${folder}/" DESTINATION "${link}")
    endif()
endforeach()

file(GLOB commands CONFIGURE_DEPENDS tools/cli/*.cpp)
add_executable(skewfall_cli ${commands})
set_target_properties(skewfall_cli PROPERTIES OUTPUT_NAME skewfall)
target_link_libraries(skewfall_cli PRIVATE skewfall::app skewfall::bench skewfall::studio CLI11::CLI11 nlohmann_json::nlohmann_json)
target_link_libraries(skewfall_cli PRIVATE ZLIB::ZLIB)
skewfall_set_warnings(skewfall_cli)
skewfall_optimise_lightly(skewfall_cli)

if(WIN32)
    add_subdirectory(tools/cli/windows)
endif()
