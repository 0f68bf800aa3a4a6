# The library. Each module may depend only on those above it.

skewfall_add_module(skewfall/core PRIVATE fmt::fmt utf8proc::utf8proc)

# Paths, words, reading and writing files. The program uses it too, but its headers are not installed.
skewfall_add_module(support PUBLIC skewfall::core PRIVATE fmt::fmt utf8proc::utf8proc Iconv::Iconv)
target_link_libraries(skewfall_support PRIVATE minizip::minizip ZLIB::ZLIB)
skewfall_make_embeddable(skewfall_support)
if(WIN32)
    target_link_libraries(skewfall_support PRIVATE shell32 ole32 uuid)
endif()

skewfall_add_module(skewfall/geometry PUBLIC skewfall::core glm::glm PRIVATE skewfall::support)

skewfall_add_module(skewfall/scene PUBLIC skewfall::geometry PRIVATE skewfall::support)

skewfall_add_module(skewfall/formats PUBLIC skewfall::scene PRIVATE skewfall::support fmt::fmt pugixml::pugixml skewfall_stb)
target_link_libraries(skewfall_formats PRIVATE GIF::GIF JPEG::JPEG spng::spng ZLIB::ZLIB)
target_link_libraries(skewfall_formats PRIVATE zstd::zstd)
target_link_libraries(skewfall_formats PRIVATE WebP::webpdemux WebP::webp lcms2::lcms2 exif::exif)
target_link_libraries(skewfall_formats PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

skewfall_add_module(skewfall/render PUBLIC skewfall::scene PRIVATE skewfall::support fmt::fmt skewfall_glad skewfall_stb)
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
skewfall_embed(skewfall_render embedded_shader ${shaders})

skewfall_add_module(skewfall/canvas PUBLIC skewfall::render PRIVATE fmt::fmt skewfall_glad skewfall_stb)
target_link_libraries(skewfall_canvas PRIVATE skewfall::support Freetype::Freetype)
skewfall_embed(skewfall_canvas embedded_font
    "${SKEWFALL_FONT_DIR}/Manrope-Regular.ttf"
    "${SKEWFALL_FONT_DIR}/Manrope-SemiBold.ttf"
    "${SKEWFALL_FONT_DIR}/Manrope-ExtraBold.ttf")

skewfall_add_module(skewfall/audio PUBLIC skewfall::core PRIVATE skewfall::support fmt::fmt OpenAL::OpenAL)
target_link_libraries(skewfall_audio PRIVATE Ogg::ogg SndFile::sndfile Threads::Threads ${CMAKE_DL_LIBS})
target_include_directories(skewfall_audio SYSTEM PRIVATE ${OPENAL_INCLUDE_DIR})

skewfall_add_module(skewfall/reload PUBLIC skewfall::core PRIVATE skewfall::support Threads::Threads)

skewfall_add_module(skewfall/platform PUBLIC skewfall::core PRIVATE skewfall::support glfw Threads::Threads)
target_link_libraries(skewfall_platform PRIVATE ${CMAKE_DL_LIBS})
target_link_libraries(skewfall_platform PRIVATE $<$<PLATFORM_ID:Windows>:winmm> $<$<PLATFORM_ID:Windows>:imm32>)
if(APPLE)
    target_link_libraries(skewfall_platform PRIVATE "-framework CoreFoundation" "-framework IOKit" "-framework OpenGL")
    target_compile_definitions(skewfall_platform PRIVATE GL_SILENCE_DEPRECATION)
endif()
if(TARGET OpenGL::EGL)
    target_link_libraries(skewfall_platform PRIVATE OpenGL::EGL)
    target_compile_definitions(skewfall_platform PRIVATE SKEWFALL_HAS_EGL)
endif()

# Dear ImGui in our look, for the overlay and the studio. Its headers are not installed. Of platform it takes only the
# types of events, so a host with its own window links no GLFW code through it.
skewfall_add_module(skewfall/gui PUBLIC skewfall::canvas skewfall::platform fmt::fmt skewfall_imgui PRIVATE skewfall_glad)

skewfall_add_module(skewfall/profile PUBLIC skewfall::render skewfall::platform PRIVATE skewfall::gui skewfall::support)
target_link_libraries(skewfall_profile PRIVATE skewfall_glad)

# All of it, with <skewfall/skewfall.hpp>.
add_library(skewfall INTERFACE)
add_library(skewfall::skewfall ALIAS skewfall)
target_link_libraries(skewfall INTERFACE skewfall::audio skewfall::canvas skewfall::formats skewfall::profile skewfall::reload)
# The modules are static, so a program takes only those that it calls. This drops the shared libraries of the rest.
target_link_options(skewfall INTERFACE
    $<$<PLATFORM_ID:Linux>:LINKER:--as-needed> $<$<PLATFORM_ID:Darwin>:LINKER:-dead_strip_dylibs>)
configure_file(skewfall.hpp "${PROJECT_BINARY_DIR}/include/skewfall/skewfall/skewfall.hpp" COPYONLY)
target_include_directories(skewfall INTERFACE "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include/skewfall>")
