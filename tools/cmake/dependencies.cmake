# Finds the third-party libraries. tools/packages names their Debian packages.

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(OpenAL REQUIRED)
find_package(OpenGL COMPONENTS EGL)

if(SKEWFALL_BUILD_PROGRAM)
    find_package(CLI11 REQUIRED)
endif()

# stb is headers alone, so we compile the parts that we use.
find_path(SKEWFALL_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/stb.c" CONTENT [[
#include <stdlib.h>
#include <zlib.h>

/* zlib makes much smaller PNGs than stb's own compressor. */
static unsigned char* compress_with_zlib(unsigned char* data, int size, int* packed_size, int quality) {
    uLongf room = compressBound((uLong)size);
    unsigned char* packed = malloc(room);
    (void)quality;
    if (packed && compress(packed, &room, data, (uLong)size) == Z_OK) {
        *packed_size = (int)room;
        return packed;
    }
    free(packed);
    return NULL;
}

#define STBIW_ZLIB_COMPRESS compress_with_zlib
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_RECT_PACK_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_TGA
#define STBI_ONLY_JPEG
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_rect_pack.h>
#include <stb_truetype.h>
]])
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/vorbis.c" CONTENT [[
#define STB_VORBIS_NO_PUSHDATA_API
#define STB_VORBIS_NO_STDIO
#if __has_include(<stb_vorbis.h>)
#include <stb_vorbis.h>
#else
#include <stb_vorbis.c>
#endif
]])
add_library(skewfall_stb STATIC "${PROJECT_BINARY_DIR}/generated/stb.c" "${PROJECT_BINARY_DIR}/generated/vorbis.c")
set_target_properties(skewfall_stb PROPERTIES UNITY_BUILD OFF)
target_include_directories(skewfall_stb SYSTEM PUBLIC "$<BUILD_INTERFACE:${SKEWFALL_STB_INCLUDE_DIR}>")
target_link_libraries(skewfall_stb PRIVATE ZLIB::ZLIB)
target_compile_definitions(skewfall_stb PUBLIC STBI_NO_STDIO STBI_WRITE_NO_STDIO STBI_FAILURE_USERMSG)

# Dear ImGui, with its OpenGL 3 back end. Debian's build leaves stb to us.
find_path(SKEWFALL_IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui REQUIRED)
find_path(SKEWFALL_IMGUI_BACKEND_DIR imgui_impl_opengl3.h
    HINTS "${SKEWFALL_IMGUI_INCLUDE_DIR}" PATH_SUFFIXES backends REQUIRED)
find_library(SKEWFALL_IMGUI_LIBRARY imgui REQUIRED)
add_library(skewfall_imgui UNKNOWN IMPORTED)
set_target_properties(skewfall_imgui PROPERTIES IMPORTED_LOCATION "${SKEWFALL_IMGUI_LIBRARY}")
target_include_directories(skewfall_imgui INTERFACE "${SKEWFALL_IMGUI_INCLUDE_DIR}" "${SKEWFALL_IMGUI_BACKEND_DIR}")
target_link_libraries(skewfall_imgui INTERFACE skewfall_stb ${CMAKE_DL_LIBS})

find_program(SKEWFALL_GLAD glad HINTS /usr/bin REQUIRED)
set(glad_dir "${PROJECT_BINARY_DIR}/generated/glad")
add_custom_command(
    OUTPUT "${glad_dir}/src/gl.c" "${glad_dir}/include/glad/gl.h"
    COMMAND ${CMAKE_COMMAND} "-DGLAD=${SKEWFALL_GLAD}" "-DOUTPUT=${glad_dir}" -P "${CMAKE_CURRENT_LIST_DIR}/glad.cmake"
    DEPENDS "${CMAKE_CURRENT_LIST_DIR}/glad.cmake"
    COMMENT "Generating the OpenGL loader"
    VERBATIM)
add_library(skewfall_glad STATIC "${glad_dir}/src/gl.c")
target_include_directories(skewfall_glad SYSTEM PUBLIC "$<BUILD_INTERFACE:${glad_dir}/include>")

# The typeface, which is compiled into the renderer.
find_path(SKEWFALL_FONT_DIR Manrope-Regular.ttf
    PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/Library/Fonts"
    PATH_SUFFIXES truetype/manrope manrope TTF
    DOC "The folder that holds Manrope-Regular.ttf, Manrope-SemiBold.ttf and Manrope-ExtraBold.ttf"
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
