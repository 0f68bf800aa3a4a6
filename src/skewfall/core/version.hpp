#pragma once

// The release that these headers are from. CMake reads it from here.
// NOLINTBEGIN(modernize-macro-to-enum): programs test them with #if.
#define SKEWFALL_VERSION_MAJOR 0
#define SKEWFALL_VERSION_MINOR 2
#define SKEWFALL_VERSION_PATCH 0
// NOLINTEND(modernize-macro-to-enum)

/// The version as text.
#define SKEWFALL_VERSION "0.2.0"

/// For `#if SKEWFALL_VERSION_AT_LEAST(0, 2, 0)`.
#define SKEWFALL_VERSION_AT_LEAST(major, minor, patch)                                            \
    (SKEWFALL_VERSION_MAJOR * 1000000 + SKEWFALL_VERSION_MINOR * 1000 + SKEWFALL_VERSION_PATCH >= \
     (major) * 1000000 + (minor) * 1000 + (patch))
