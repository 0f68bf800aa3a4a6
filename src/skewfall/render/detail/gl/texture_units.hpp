#pragma once

#include <skewfall/render/detail/gl/gl.hpp>

namespace skewfall::detail {

// Where the block shaders find their samplers of the same names.
inline constexpr GLuint atlas_unit = 0;
inline constexpr GLuint sprites_unit = 1;
inline constexpr GLuint records_unit = 2;
inline constexpr GLuint details_unit = 3;

}  // namespace skewfall::detail
