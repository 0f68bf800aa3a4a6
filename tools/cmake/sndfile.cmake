# SndFile::sndfile: libsndfile from the sources in `source`, with Vorbis, FLAC, Opus and mpg123 compiled in as plain C.
# Its own build would need an MP3 encoder too. It and mpg123 are under the LGPL, so it is a shared library, which a user
# can replace.

# Compiles FILES of library `name` into skewfall_sndfile. These are patterns, of which EXCLUDE leaves some out. `CONFIG`
# is the text of its config.h. It alone sees the folders in PRIVATE, and libsndfile also sees those in PUBLIC.
function(skewfall_add_codec name)
    cmake_parse_arguments(PARSE_ARGV 1 its "" "CONFIG;EXCLUDE" "FILES;PUBLIC;PRIVATE")
    skewfall_sources_unless(FALSE ${name})
    foreach(paths its_FILES its_PUBLIC its_PRIVATE)
        list(TRANSFORM ${paths} PREPEND "${source}/")
    endforeach()
    file(GLOB files ${its_FILES})
    list(FILTER files EXCLUDE REGEX "/(${its_EXCLUDE})\\.c$")
    set(folder "${PROJECT_BINARY_DIR}/generated/${name}")
    file(CONFIGURE OUTPUT "${folder}/config.h" CONTENT "${its_CONFIG}\n")

    set(target skewfall_${name})
    add_library(${target} OBJECT ${files})
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF POSITION_INDEPENDENT_CODE ON)
    target_compile_definitions(${target} PUBLIC FLAC__NO_DLL PRIVATE HAVE_CONFIG_H)
    target_compile_options(${target} PRIVATE ${quick_build})
    target_include_directories(${target} PRIVATE "${folder}" ${its_PRIVATE} PUBLIC ${its_PUBLIC})
    target_link_libraries(${target} PRIVATE Ogg::ogg)
    target_link_libraries(skewfall_sndfile PRIVATE $<BUILD_INTERFACE:${target}>)
    set(source "${source}" PARENT_SCOPE)
endfunction()

function(skewfall_add_codecs)
    string(COMPARE EQUAL "${CMAKE_C_BYTE_ORDER}" BIG_ENDIAN big_endian)
    skewfall_add_codec(vorbis FILES lib/*.c EXCLUDE "barkmel|psytune|tone|vorbisfile" PUBLIC include PRIVATE lib)

    skewfall_add_codec(flac FILES src/libFLAC/*.c EXCLUDE "ogg_.*|.*_intrin_.*|metadata_iterators"
        PUBLIC include PRIVATE src/libFLAC/include CONFIG "
#define PACKAGE_VERSION \"1.5\"
#define FLAC__HAS_OGG 0
#define HAVE_FSEEKO 1
#define HAVE_LROUND 1
#define HAVE_STDINT_H 1
#define HAVE_INTTYPES_H 1
#define CPU_IS_BIG_ENDIAN ${big_endian}
#define WORDS_BIGENDIAN ${big_endian}")
    if(WIN32)
        target_sources(skewfall_flac PRIVATE "${source}/src/share/win_utf8_io/win_utf8_io.c")
    endif()

    skewfall_add_codec(opus FILES src/*.c celt/*.c silk/*.c silk/float/*.c EXCLUDE ".*_demo|opus_compare"
        PUBLIC include PRIVATE celt silk silk/float CONFIG "
#define OPUS_BUILD
#define USE_ALLOCA
#define ENABLE_HARDENING
#define HAVE_LRINTF 1")
    # libsndfile looks for its headers in a folder called opus.
    file(COPY "${source}/include/" DESTINATION "${PROJECT_BINARY_DIR}/generated/sndfile/opus" FILES_MATCHING PATTERN *.h)

    set(parts dct64 equalizer feature format frame icy icy2utf8 id3 index layer? lfs_wrap libmpg123 ntom optimize parse
        readers stringbuf synth synth_8bit synth_real synth_s32 tabinit)
    list(TRANSFORM parts REPLACE ".+" "src/libmpg123/\\0.c")
    skewfall_add_codec(mpg123 FILES ${parts} src/compat/compat*.c EXCLUDE compat_dl PUBLIC src/include CONFIG "
#define OPT_GENERIC
#define REAL_IS_FLOAT
#define IEEE_FLOAT
#define GAPLESS
#define FRAME_INDEX
#define INDEX_SIZE 1000
#define NO_WARNING
#define NO_ERRORMSG
#define HAVE_STRERROR
#define HAVE_SYS_TYPES_H
#define HAVE_SYS_STAT_H
#define SIZEOF_OFF_T ${SKEWFALL_OFF_T_SIZE}
#ifndef _MSC_VER
#define HAVE_UNISTD_H
#define HAVE_DIRENT_H
#define HAVE_STRINGS_H
#endif
#if ${big_endian}
#define WORDS_BIGENDIAN 1
#endif")
endfunction()

function(skewfall_add_sndfile sndfile)
    file(GLOB_RECURSE files "${sndfile}/src/*.c")
    list(FILTER files EXCLUDE REGEX "/(test_[^/]*|g72x_test|new)\\.c$")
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
        set(quick_build -w -O1)  # It builds sooner, and sounds load in the background.
        target_link_libraries(skewfall_sndfile PRIVATE m)
    endif()
    target_compile_options(skewfall_sndfile PRIVATE ${quick_build})
    include(CheckTypeSize)
    check_type_size(off_t SKEWFALL_OFF_T_SIZE)
    skewfall_add_codecs()

    # One macro turns on both reading and writing MP3, so it is set only for the files that reading needs.
    set(HAVE_EXTERNAL_XIPH_LIBS ON)
    set(folder "${PROJECT_BINARY_DIR}/generated/sndfile")
    file(READ "${sndfile}/src/config.h.cmake" config)
    string(REPLACE "#cmakedefine01 HAVE_MPEG" "" config "${config}")
    file(CONFIGURE OUTPUT "${folder}/config.h" CONTENT "${config}")
    set_source_files_properties("${sndfile}/src/mpeg.c" "${sndfile}/src/mpeg_decode.c"
        PROPERTIES COMPILE_DEFINITIONS HAVE_MPEG=1)
    file(CONFIGURE OUTPUT "${folder}/no_mp3_encoder.c" CONTENT [[
#include "sfconfig.h"
#include "common.h"
int mpeg_l3_encoder_write_id3tag(SF_PRIVATE* file) { return SFE_UNIMPLEMENTED; }
int mpeg_l3_encoder_set_quality(SF_PRIVATE* file, double quality) { return SF_FALSE; }
int mpeg_l3_encoder_set_bitrate_mode(SF_PRIVATE* file, int mode) { return SF_FALSE; }
int mpeg_l3_encoder_get_bitrate_mode(SF_PRIVATE* file) { return -1; }
]])
    target_sources(skewfall_sndfile PRIVATE "${folder}/no_mp3_encoder.c")

    target_include_directories(skewfall_sndfile SYSTEM PUBLIC "$<BUILD_INTERFACE:${sndfile}/include>")
    target_include_directories(skewfall_sndfile PRIVATE "${folder}" "${sndfile}/src")
    target_link_libraries(skewfall_sndfile PRIVATE Ogg::ogg)
endfunction()

skewfall_add_sndfile("${source}")
