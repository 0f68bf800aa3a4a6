# JPEG::JPEG: the decoder of libjpeg-turbo, from the sources in `source`. Its own build cannot be a subproject, and its
# SIMD code would need an assembler.

function(skewfall_add_jpeg)
    file(GLOB files RELATIVE "${source}" "${source}/jd*.c" "${source}/jidct*.c" "${source}/jquant?.c")
    list(FILTER files EXCLUDE REGEX "565|ext|-tj|datadst")  # Other files include these, or only encoders use them.
    skewfall_add_bundled(jpeg JPEG::JPEG INCLUDE .
        FILES ${files} jaricom.c jcomapi.c jerror.c jmemmgr.c jmemnobs.c jsimd_none.c jutils.c)

    set(JPEG_LIB_VERSION 62)
    set(BITS_IN_JSAMPLE 8)
    set(D_ARITH_CODING_SUPPORTED ON)
    set(MEM_SRCDST_SUPPORTED ON)
    set(INLINE inline)
    set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
    set(folder "${PROJECT_BINARY_DIR}/generated/jpeg")
    foreach(header jconfig.h jconfigint.h jversion.h)
        configure_file("${source}/${header}.in" "${folder}/${header}")
    endforeach()
    target_include_directories(skewfall_jpeg SYSTEM PUBLIC "$<BUILD_INTERFACE:${folder}>")
endfunction()

skewfall_add_jpeg()
