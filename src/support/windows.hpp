#pragma once

// Windows' own header, without the parts whose macros take everyday words: min, max, small, ERROR.
#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#define NOGDI
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#endif
