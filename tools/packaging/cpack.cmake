# The packages: on Linux a tarball, and a .deb where dpkg is; for Windows a zip of the program alone.

string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" system)
string(REPLACE windows-amd64 windows-x64 system "${system}")
set(CPACK_PACKAGE_FILE_NAME "skewfall-${PROJECT_VERSION}-${system}")
set(CPACK_PACKAGE_VENDOR "The Skewfall authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "falling-block game, and the renderer of animated blocks that draws it")
set(CPACK_PACKAGE_DESCRIPTION "The game has replays, a bot and themes. For artists there is a studio that shows an
atlas as it is saved; for developers, the C++20 OpenGL library, whose use needs the
suggested packages.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git" "/build/")

set(CPACK_GENERATOR TGZ)
find_program(SKEWFALL_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(WIN32)
    set(CPACK_GENERATOR ZIP)
    set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};skewfall;program;/")
elseif(SKEWFALL_DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${CPACK_PACKAGE_VENDOR}")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libopenal1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libdbus-1-3")  # To hold off the screen saver.
# FFmpeg for video, and what linking the library takes. A player needs none of it.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, libexif-dev, liblcms2-dev, libwebp-dev, \
libegl-dev, libfmt-dev, libfreetype-dev, libgif-dev, libglfw3-dev, libglm-dev, libimgui-dev, \
libjpeg-dev, libogg-dev, libopenal-dev, libopengl-dev, libpugixml-dev, libsndfile1-dev, libspng-dev, \
libminizip-dev, libutf8proc-dev, libzstd-dev, zlib1g-dev")

include(CPack)
