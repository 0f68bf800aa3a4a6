#pragma once

#include <skewfall/render/detail/gl/gl.hpp>

namespace skewfall::detail {

// Where the block shaders find their samplers.
inline constexpr GLuint atlas_unit = 0;
inline constexpr GLuint sprites_unit = 1;
inline constexpr GLuint records_unit = 2;
inline constexpr GLuint details_unit = 3;
inline constexpr GLuint turns_unit = 4;
inline constexpr GLuint faces_unit = 5;
inline constexpr GLuint shadows_unit = 6;
inline constexpr GLuint unit_count = 7;

}  // namespace skewfall::detail
