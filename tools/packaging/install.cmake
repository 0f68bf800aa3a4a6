# What `cmake --install` lays down, as two components: `program` and `library`. Every path in the tree is relative to
# another, so the tree can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(packaging "${CMAKE_CURRENT_LIST_DIR}")
set(private_libraries "${CMAKE_INSTALL_LIBDIR}/skewfall")

# What each component needs beside it: the licences, and the shared libraries that we built.
function(skewfall_install_common component)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME ${component})
    install(FILES LICENSE DESTINATION share/doc/skewfall)
    install(DIRECTORY "${packaging}/licenses" DESTINATION share/doc/skewfall)
    if(shared_libraries)
        install(TARGETS ${shared_libraries} ${ARGN} RUNTIME DESTINATION bin LIBRARY DESTINATION "${private_libraries}"
            ARCHIVE DESTINATION "${private_libraries}" COMPONENT library)
    endif()
endfunction()

function(skewfall_install_program)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
    skewfall_install_common(program)

    # It looks for its files in ../share/skewfall, so these two places are fixed.
    install(TARGETS skewfall_cli DESTINATION bin)
    install(DIRECTORY assets data DESTINATION share/skewfall)
    install(FILES README.md CHANGELOG.md DESTINATION share/doc/skewfall)
    install(DIRECTORY docs DESTINATION share/doc/skewfall PATTERN CMakeLists.txt EXCLUDE)

    if(shared_libraries)
        set_property(TARGET skewfall_cli APPEND PROPERTY INSTALL_RPATH
            "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/../${private_libraries}")
    endif()
    if(UNIX AND NOT APPLE)
        install(FILES "${packaging}/skewfall.desktop" DESTINATION share/applications)
        install(FILES "${packaging}/skewfall.png" DESTINATION share/icons/hicolor/256x256/apps)
    endif()
    if(UNIX AND NOT CMAKE_CROSSCOMPILING)
        set(page "${PROJECT_BINARY_DIR}/generated/skewfall.1")
        # It is removed first, since an earlier `sudo cmake --install` leaves it as root's.
        install(CODE "file(REMOVE [[${page}]])
            execute_process(COMMAND [[$<TARGET_FILE:skewfall_cli>]] --man-page OUTPUT_FILE [[${page}]]
                COMMAND_ERROR_IS_FATAL ANY)")
        install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    endif()
endfunction()

function(skewfall_install_library)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
    skewfall_install_common(library EXPORT skewfall)

    set(targets core support geometry scene formats render canvas audio reload platform gui profile glad stb)
    list(TRANSFORM targets PREPEND skewfall_)
    list(APPEND targets skewfall ${SKEWFALL_BUNDLED})
    list(REMOVE_ITEM targets skewfall_json skewfall_cli11 skewfall_enet Catch2)
    foreach(target IN LISTS targets)
        string(REGEX REPLACE "^skewfall_" "" name ${target})
        set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    endforeach()
    list(REMOVE_ITEM targets ${shared_libraries})
    install(TARGETS ${targets} EXPORT skewfall
        ARCHIVE DESTINATION "${private_libraries}" INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")

    install(CODE "include([[${packaging}/headers.cmake]])
        skewfall_install_headers([[${PROJECT_SOURCE_DIR}/src]] [[${CMAKE_INSTALL_INCLUDEDIR}]])")
    if(TARGET skewfall_glm)  # Our headers include it.
        set(bundled_headers "${private_libraries}/include")
        target_include_directories(skewfall_glm INTERFACE "$<INSTALL_INTERFACE:${bundled_headers}>")
        FetchContent_GetProperties(glm)
        install(DIRECTORY "${glm_SOURCE_DIR}/glm" DESTINATION "${bundled_headers}")
    endif()

    set(from_system "")
    foreach(target IN ITEMS Freetype::Freetype WebP::webp WebP::webpdemux lcms2::lcms2 exif::exif
            fmt::fmt glm::glm ZLIB::ZLIB pugixml::pugixml GIF::GIF Threads::Threads glfw OpenAL::OpenAL
            OpenGL::EGL skewfall_imgui spng::spng JPEG::JPEG Ogg::ogg SndFile::sndfile utf8proc::utf8proc Iconv::Iconv
            minizip::minizip zstd::zstd)
        if(TARGET ${target})
            get_target_property(imported ${target} IMPORTED)
            if(imported)
                list(APPEND from_system ${target})
            endif()
        endif()
    endforeach()
    set(config "${PROJECT_BINARY_DIR}/generated/skewfall-config")
    set(config_destination "${CMAKE_INSTALL_LIBDIR}/cmake/skewfall")
    configure_file("${packaging}/skewfall-config.cmake.in" "${config}.cmake" @ONLY)
    write_basic_package_version_file("${config}-version.cmake" COMPATIBILITY SameMajorVersion)
    install(FILES "${config}.cmake" "${config}-version.cmake" DESTINATION "${config_destination}")
    install(EXPORT skewfall NAMESPACE skewfall:: FILE skewfall-targets.cmake DESTINATION "${config_destination}")
endfunction()

get_property(SKEWFALL_BUNDLED GLOBAL PROPERTY SKEWFALL_BUNDLED)
set(shared_libraries ${SKEWFALL_BUNDLED})
list(FILTER shared_libraries INCLUDE REGEX "^(OpenAL|skewfall_sndfile|skewfall_exif)$")
skewfall_install_library()
if(SKEWFALL_BUILD_PROGRAM)
    skewfall_install_program()
    if(PROJECT_IS_TOP_LEVEL)
        include("${packaging}/cpack.cmake")
    endif()
endif()
