# skewfall_stb: the parts of stb that we use, compiled from the headers in SKEWFALL_STB_INCLUDE_DIR.
# A host often compiles stb too. Each part is an object of its own, so the linker takes ours only if the host has none.

set(stb_dir "${PROJECT_BINARY_DIR}/generated/stb")

# The image functions keep settings, such as whether to flip, which a host must not change for us. So a header that
# stands in front of `header` gives their symbols our prefix.
function(skewfall_prefix_stb header)
    file(READ "${SKEWFALL_STB_INCLUDE_DIR}/${header}" text)
    string(REGEX MATCHALL "\nSTBIDEF [^(;=]*stbi_[a-z0-9_]+" names "${text}")
    list(TRANSFORM names REPLACE ".*(stbi_[a-z0-9_]+)$" "#define \\1 skewfall_\\1\n")
    list(REMOVE_DUPLICATES names)
    list(JOIN names "" names)
    file(CONFIGURE OUTPUT "${stb_dir}/${header}" CONTENT "${names}#include \"${SKEWFALL_STB_INCLUDE_DIR}/${header}\"\n")
endfunction()

function(skewfall_compile_stb part text)
    file(CONFIGURE OUTPUT "${stb_dir}/${part}.c" CONTENT "${text}")
    target_sources(skewfall_stb PRIVATE "${stb_dir}/${part}.c")
endfunction()

add_library(skewfall_stb STATIC)
set_target_properties(skewfall_stb PROPERTIES UNITY_BUILD OFF)
target_include_directories(skewfall_stb SYSTEM PUBLIC
    "$<BUILD_INTERFACE:${stb_dir}>" "$<BUILD_INTERFACE:${SKEWFALL_STB_INCLUDE_DIR}>")
target_compile_definitions(skewfall_stb PUBLIC STBI_NO_STDIO STBI_FAILURE_USERMSG)
skewfall_make_embeddable(skewfall_stb)

skewfall_prefix_stb(stb_image.h)
skewfall_compile_stb(image [[
#include <stdlib.h>

/* What a damaged file leaves unwritten must not show other memory. */
#define STBI_MALLOC(size) calloc(1, size)
#define STBI_REALLOC realloc
#define STBI_FREE free
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_TGA
#include <stb_image.h>
]])

skewfall_compile_stb(rect_pack [[
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>
]])

skewfall_compile_stb(truetype [[
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_rect_pack.h>
#include <stb_truetype.h>
]])
