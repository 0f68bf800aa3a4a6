# exif::exif: libexif from the sources in `source`. It is under the LGPL, so it is a shared library, which a user can
# replace.

function(skewfall_add_exif)
    file(GLOB_RECURSE files "${source}/libexif/*.c")
    add_library(skewfall_exif SHARED ${files})
    add_library(exif::exif ALIAS skewfall_exif)
    set_property(GLOBAL APPEND PROPERTY SKEWFALL_BUNDLED skewfall_exif)
    set_target_properties(skewfall_exif PROPERTIES OUTPUT_NAME exif UNITY_BUILD OFF WINDOWS_EXPORT_ALL_SYMBOLS ON)
    if(NOT MSVC)
        target_compile_options(skewfall_exif PRIVATE -w -O1)
        target_link_libraries(skewfall_exif PRIVATE m)
    endif()

    set(folder "${PROJECT_BINARY_DIR}/generated/exif")
    file(CONFIGURE OUTPUT "${folder}/private/config.h" CONTENT "#define GETTEXT_PACKAGE \"libexif\"\n")
    file(CONFIGURE OUTPUT "${folder}/libexif/_stdint.h" CONTENT "#include <stdint.h>\n")
    target_include_directories(skewfall_exif PRIVATE "${folder}/private")
    target_include_directories(skewfall_exif SYSTEM PUBLIC "$<BUILD_INTERFACE:${source}>" "$<BUILD_INTERFACE:${folder}>")
endfunction()

skewfall_add_exif()
