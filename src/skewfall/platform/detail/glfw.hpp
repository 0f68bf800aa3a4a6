#pragma once

// GLFW without the OpenGL headers: this module makes contexts, and leaves their use to others.
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

// A program built with GLFW 3.3 may be run with a later one, so these hints of 3.4 are always given. 3.3 ignores them.
#ifndef GLFW_PLATFORM
#define GLFW_PLATFORM 0x00050003
#define GLFW_PLATFORM_X11 0x00060004
#define GLFW_WAYLAND_APP_ID 0x00026001
#endif
