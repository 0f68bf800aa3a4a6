#pragma once

// GLFW without the OpenGL headers: this module makes contexts, and leaves their use to others.
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
