# SndFile::sndfile: libsndfile from the sources in `source`, with Vorbis as its only outside codec. Its own build has
# Vorbis only together with FLAC and Opus. It is under the LGPL, so it is a shared library, which a user can replace.

function(skewfall_add_sndfile sndfile)
    skewfall_sources_unless(FALSE vorbis)
    file(GLOB_RECURSE files "${sndfile}/src/*.c" "${source}/lib/*.c")
    list(FILTER files EXCLUDE REGEX "/(test_[^/]*|g72x_test|new|barkmel|psytune|tone|vorbisfile)\\.c$")
    add_library(skewfall_sndfile SHARED ${files})
    add_library(SndFile::sndfile ALIAS skewfall_sndfile)
    set_property(GLOBAL APPEND PROPERTY SKEWFALL_BUNDLED skewfall_sndfile)
    set_target_properties(skewfall_sndfile PROPERTIES OUTPUT_NAME sndfile UNITY_BUILD OFF WINDOWS_EXPORT_ALL_SYMBOLS ON)

    foreach(feature CPU_IS_${CMAKE_C_BYTE_ORDER} HAVE_GMTIME HAVE_INTTYPES_H HAVE_LRINT HAVE_LRINTF HAVE_STDBOOL_H
            HAVE_STDINT_H HAVE_SYS_TYPES_H)
        set(${feature} ON)
    endforeach()
    if(WIN32)
        set(OS_IS_WIN32 ON)
        set(USE_WINDOWS_API ON)
        set(HAVE_IO_H ON)
    endif()
    if(NOT MSVC)
        set(HAVE_UNISTD_H ON)
        set(HAVE_SSIZE_T ON)
        set(HAVE_DECL_S_IRGRP ON)
        target_compile_options(skewfall_sndfile PRIVATE -w -O1)  # It builds sooner, and sounds load in the background.
        target_link_libraries(skewfall_sndfile PRIVATE m)
    endif()
    # One macro turns on all three codecs, so it is set only for the files that Vorbis needs.
    set(folder "${PROJECT_BINARY_DIR}/generated/sndfile")
    file(READ "${sndfile}/src/config.h.cmake" config)
    string(REPLACE "#cmakedefine01 HAVE_EXTERNAL_XIPH_LIBS" "" config "${config}")
    file(CONFIGURE OUTPUT "${folder}/config.h" CONTENT "${config}")
    set_source_files_properties("${sndfile}/src/ogg.c" "${sndfile}/src/ogg_vcomment.c" "${sndfile}/src/ogg_vorbis.c"
        PROPERTIES COMPILE_DEFINITIONS HAVE_EXTERNAL_XIPH_LIBS=1)

    target_include_directories(skewfall_sndfile SYSTEM PUBLIC "$<BUILD_INTERFACE:${sndfile}/include>")
    target_include_directories(skewfall_sndfile PRIVATE "${folder}" "${sndfile}/src" "${source}/include" "${source}/lib")
    target_link_libraries(skewfall_sndfile PRIVATE Ogg::ogg)
endfunction()

skewfall_add_sndfile("${source}")
