# The third-party libraries: each as it is installed, or else built from its sources (see fetch.cmake).
# tools/packages names their Debian packages.

include("${CMAKE_CURRENT_LIST_DIR}/fetch.cmake")

find_package(Threads REQUIRED)
find_package(OpenGL COMPONENTS EGL)

skewfall_find(fmt fmt::fmt fmt)
if(source)
    skewfall_add_bundled(fmt fmt::fmt INCLUDE include FILES src/format.cc)
    target_compile_options(skewfall_fmt PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/utf-8>)
endif()

skewfall_find_files(utf8proc utf8proc::utf8proc utf8proc.h utf8proc)
if(source)
    skewfall_add_bundled(utf8proc utf8proc::utf8proc INCLUDE . FILES utf8proc.c)
    target_compile_definitions(skewfall_utf8proc PUBLIC UTF8PROC_STATIC)
endif()

# Windows has no iconv. win-iconv is one file in the public domain, which Debian has only among GLib's sources.
if(WIN32)
    skewfall_find(iconv Iconv::Iconv Iconv)
    if(source)
        skewfall_add_bundled(iconv Iconv::Iconv FILES glib/win_iconv.c)
        file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/iconv/iconv.h" CONTENT [[
#include <stddef.h>
typedef void* iconv_t;
extern "C" iconv_t iconv_open(const char* to, const char* from);
extern "C" size_t iconv(iconv_t, char** in, size_t* in_left, char** out, size_t* out_left);
extern "C" int iconv_close(iconv_t);
]])
        target_include_directories(skewfall_iconv SYSTEM PUBLIC "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/generated/iconv>")
    endif()
else()
    find_package(Iconv REQUIRED)
endif()

skewfall_find(glm glm::glm glm)
if(source)
    skewfall_add_bundled(glm glm::glm INCLUDE .)
endif()

skewfall_find(json nlohmann_json::nlohmann_json nlohmann_json)
if(source)
    skewfall_add_bundled(json nlohmann_json::nlohmann_json INCLUDE single_include)
endif()

skewfall_find(pugixml pugixml::pugixml pugixml)
if(source)
    skewfall_add_bundled(pugixml pugixml::pugixml INCLUDE src FILES src/pugixml.cpp)
endif()

skewfall_find(zlib ZLIB::ZLIB ZLIB)
if(source)
    skewfall_add_bundled(zlib ZLIB::ZLIB INCLUDE .
        FILES adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)
endif()

# Its sources are among zlib's.
skewfall_find_files(minizip minizip::minizip minizip/unzip.h minizip)
if(source)
    skewfall_add_bundled(minizip minizip::minizip INCLUDE contrib
        FILES contrib/minizip/ioapi.c contrib/minizip/unzip.c contrib/minizip/zip.c)
    target_compile_definitions(skewfall_minizip PRIVATE NOCRYPT NOUNCRYPT USE_FILE32API)
    target_link_libraries(skewfall_minizip PRIVATE ZLIB::ZLIB)
endif()

skewfall_find_files(zstd zstd::zstd zstd.h zstd)
if(source)  # Only its decoder.
    skewfall_add_bundled(zstd zstd::zstd INCLUDE lib
        FILES lib/common/debug.c lib/common/entropy_common.c lib/common/error_private.c lib/common/fse_decompress.c
        lib/common/xxhash.c lib/common/zstd_common.c lib/decompress/huf_decompress.c lib/decompress/zstd_ddict.c
        lib/decompress/zstd_decompress.c lib/decompress/zstd_decompress_block.c)
    target_compile_definitions(skewfall_zstd PRIVATE ZSTD_DISABLE_ASM ZSTD_TRACE=0)
endif()

skewfall_find(gif GIF::GIF GIF 5.1)
if(source)
    skewfall_add_bundled(gif GIF::GIF INCLUDE .
        FILES dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
endif()

skewfall_find_files(spng spng::spng spng.h spng)
if(source)
    skewfall_add_bundled(spng spng::spng INCLUDE spng FILES spng/spng.c)
    target_compile_definitions(skewfall_spng PUBLIC SPNG_STATIC)
    target_link_libraries(skewfall_spng PRIVATE ZLIB::ZLIB)
endif()

skewfall_find(jpeg JPEG::JPEG JPEG)
if(source)
    include("${CMAKE_CURRENT_LIST_DIR}/jpeg.cmake")
endif()

# libwebp comes as three libraries. Built from its sources, it is one.
skewfall_find_files(webp WebP::webp webp/decode.h webp)
if(source)
    file(GLOB files RELATIVE "${source}" "${source}/src/*/*.c" "${source}/sharpyuv/*.c")
    skewfall_add_bundled(webp WebP::webp INCLUDE . src FILES ${files})
    add_library(WebP::webpdemux ALIAS skewfall_webp)
    add_library(WebP::libwebpmux ALIAS skewfall_webp)
else()
    skewfall_find_files(webpdemux WebP::webpdemux webp/demux.h webpdemux)
    skewfall_find_files(webpmux WebP::libwebpmux webp/mux.h webpmux)
endif()

skewfall_find_files(lcms2 lcms2::lcms2 lcms2.h lcms2)
if(source)
    file(GLOB files RELATIVE "${source}" "${source}/src/*.c")
    skewfall_add_bundled(lcms2 lcms2::lcms2 INCLUDE include FILES ${files})
endif()

skewfall_find_files(exif exif::exif libexif/exif-data.h exif)
if(source)
    include("${CMAKE_CURRENT_LIST_DIR}/exif.cmake")
endif()

skewfall_find_files(ogg Ogg::ogg ogg/ogg.h ogg)
if(source)
    skewfall_add_bundled(ogg Ogg::ogg INCLUDE include FILES src/bitwise.c src/framing.c)
    set(ogg_dir "${PROJECT_BINARY_DIR}/generated/ogg")
    set(types int16 uint16 int32 uint32 int64 uint64)
    list(TRANSFORM types REPLACE ".+" "typedef \\0_t ogg_\\0_t")
    file(CONFIGURE OUTPUT "${ogg_dir}/ogg/config_types.h" CONTENT "#include <stdint.h>\n${types};\n")
    target_include_directories(skewfall_ogg SYSTEM PUBLIC "$<BUILD_INTERFACE:${ogg_dir}>")
endif()

skewfall_find_files(sndfile SndFile::sndfile sndfile.h sndfile)
if(source)
    include("${CMAKE_CURRENT_LIST_DIR}/sndfile.cmake")
endif()

skewfall_find(freetype Freetype::Freetype Freetype)
if(source)  # With only the formats that load_typeface accepts.
    skewfall_add_bundled(freetype Freetype::Freetype INCLUDE include
        FILES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftinit.c src/base/ftmm.c
            src/base/ftsystem.c src/bdf/bdf.c src/cff/cff.c src/gzip/ftgzip.c src/psaux/psaux.c src/psnames/psnames.c
            src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c)
    set(freetype_dir "${PROJECT_BINARY_DIR}/generated/freetype")
    file(CONFIGURE OUTPUT "${freetype_dir}/modules.h" CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, bdf_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
    target_include_directories(skewfall_freetype PRIVATE "${freetype_dir}")
    target_compile_definitions(skewfall_freetype PRIVATE FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=<modules.h>")
endif()

skewfall_find(glfw glfw glfw3 3.3)
if(source)
    find_program(SKEWFALL_WAYLAND_SCANNER wayland-scanner)
    set(settings BUILD_SHARED_LIBS=OFF GLFW_INSTALL=OFF GLFW_BUILD_DOCS=OFF GLFW_BUILD_EXAMPLES=OFF GLFW_BUILD_TESTS=OFF)
    if(NOT SKEWFALL_WAYLAND_SCANNER)
        list(APPEND settings GLFW_BUILD_WAYLAND=OFF)
    endif()
    skewfall_add_subproject(glfw glfw ${settings})
    if(SKEWFALL_WAYLAND_SCANNER AND CMAKE_SYSTEM_NAME STREQUAL "Linux")  # The platform module finds these with dlsym.
        target_link_options(glfw INTERFACE
            LINKER:--export-dynamic-symbol=glfwGetWaylandDisplay,--export-dynamic-symbol=glfwGetWaylandWindow)
    endif()
endif()

if(NOT FETCHCONTENT_SOURCE_DIR_OPENAL)
    find_package(OpenAL QUIET)
endif()
if(OPENAL_FOUND AND NOT TARGET OpenAL::OpenAL)  # Before CMake 3.25.
    add_library(OpenAL::OpenAL UNKNOWN IMPORTED)
    set_target_properties(OpenAL::OpenAL PROPERTIES IMPORTED_LOCATION "${OPENAL_LIBRARY}")
endif()
skewfall_find(openal OpenAL::OpenAL OpenAL)
if(source)  # It is under the LGPL, so it stays a shared library, which a user can replace.
    skewfall_add_subproject(openal OpenAL ALSOFT_UTILS=OFF ALSOFT_EXAMPLES=OFF ALSOFT_UPDATE_BUILD_VERSION=OFF
        ALSOFT_INSTALL=OFF)
    if(NOT TARGET OpenAL::OpenAL)
        add_library(OpenAL::OpenAL ALIAS OpenAL)
    endif()
    set(OPENAL_INCLUDE_DIR "${source}/include/AL")
endif()

if(SKEWFALL_BUILD_PROGRAM)
    skewfall_find(cli11 CLI11::CLI11 CLI11)
    if(source)
        skewfall_add_bundled(cli11 CLI11::CLI11 INCLUDE include)
    endif()

    skewfall_find_files(enet enet::enet enet/enet.h enet)
    if(source)
        skewfall_add_bundled(enet enet::enet INCLUDE include
            FILES callbacks.c host.c list.c packet.c peer.c protocol.c unix.c win32.c)
        target_compile_definitions(skewfall_enet PRIVATE
            HAS_FCNTL HAS_GETADDRINFO HAS_GETNAMEINFO HAS_INET_NTOP HAS_INET_PTON HAS_MSGHDR_FLAGS HAS_POLL HAS_SOCKLEN_T)
        target_link_libraries(skewfall_enet PRIVATE "$<$<PLATFORM_ID:Windows>:ws2_32;winmm>")
    endif()
endif()

if(SKEWFALL_BUILD_TESTS)
    skewfall_find(catch2 Catch2::Catch2WithMain Catch2)
    if(source)
        skewfall_add_subproject(catch2 Catch2 BUILD_SHARED_LIBS=OFF CATCH_INSTALL_DOCS=OFF CATCH_INSTALL_EXTRAS=OFF)
    endif()
endif()

find_path(SKEWFALL_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
skewfall_sources_unless(SKEWFALL_STB_INCLUDE_DIR stb)
if(source)
    set(SKEWFALL_STB_INCLUDE_DIR "${source}")
endif()
include("${CMAKE_CURRENT_LIST_DIR}/stb.cmake")

# Dear ImGui, with its OpenGL 3 back end. Debian's build leaves stb to us.
find_path(SKEWFALL_IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui)
find_path(SKEWFALL_IMGUI_BACKEND_DIR imgui_impl_opengl3.h HINTS "${SKEWFALL_IMGUI_INCLUDE_DIR}" PATH_SUFFIXES backends)
find_library(SKEWFALL_IMGUI_LIBRARY imgui)
skewfall_sources_unless("SKEWFALL_IMGUI_BACKEND_DIR;AND;SKEWFALL_IMGUI_LIBRARY" imgui)
if(source)
    skewfall_add_bundled(imgui skewfall::imgui INCLUDE . backends
        FILES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_opengl3.cpp)
else()
    add_library(skewfall_imgui UNKNOWN IMPORTED)
    set_target_properties(skewfall_imgui PROPERTIES IMPORTED_LOCATION "${SKEWFALL_IMGUI_LIBRARY}")
    target_include_directories(skewfall_imgui INTERFACE "${SKEWFALL_IMGUI_INCLUDE_DIR}" "${SKEWFALL_IMGUI_BACKEND_DIR}")
endif()
target_link_libraries(skewfall_imgui INTERFACE skewfall_stb ${CMAKE_DL_LIBS})

# glad 2 is a Python program, which needs Jinja2.
find_program(SKEWFALL_GLAD glad HINTS /usr/bin)
set(SKEWFALL_GLAD_COMMAND "${SKEWFALL_GLAD}")
skewfall_sources_unless(SKEWFALL_GLAD glad)
if(source)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    set(SKEWFALL_GLAD_COMMAND "${CMAKE_COMMAND}" -E chdir "${source}" "${Python3_EXECUTABLE}" -B -m glad)
endif()
set(glad_dir "${PROJECT_BINARY_DIR}/generated/glad")
add_custom_command(
    OUTPUT "${glad_dir}/src/gl.c" "${glad_dir}/include/glad/gl.h"
    COMMAND ${CMAKE_COMMAND} "-DGLAD=${SKEWFALL_GLAD_COMMAND}" "-DOUTPUT=${glad_dir}"
        -P "${CMAKE_CURRENT_LIST_DIR}/glad.cmake"
    DEPENDS "${CMAKE_CURRENT_LIST_DIR}/glad.cmake"
    COMMENT "Generating the OpenGL loader"
    VERBATIM)
add_library(skewfall_glad STATIC "${glad_dir}/src/gl.c")
target_include_directories(skewfall_glad SYSTEM PUBLIC "$<BUILD_INTERFACE:${glad_dir}/include>")
skewfall_make_embeddable(skewfall_glad)

# The typeface, which is compiled into the renderer.
find_path(SKEWFALL_FONT_DIR Manrope-Regular.ttf
    PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/Library/Fonts"
    PATH_SUFFIXES truetype/manrope manrope TTF
    DOC "The folder that holds Manrope-Regular.ttf, Manrope-SemiBold.ttf and Manrope-ExtraBold.ttf"
    NO_CMAKE_FIND_ROOT_PATH)
skewfall_sources_unless(SKEWFALL_FONT_DIR manrope)
if(source)
    set(SKEWFALL_FONT_DIR "${source}")
    file(GLOB package "${source}/*.deb")
    if(package)
        string(APPEND SKEWFALL_FONT_DIR "/usr/share/fonts/truetype/manrope")
        file(ARCHIVE_EXTRACT INPUT "${package}" DESTINATION "${source}")
        file(ARCHIVE_EXTRACT INPUT "${source}/data.tar.xz" DESTINATION "${source}")
    endif()
endif()
