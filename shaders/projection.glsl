// Every projection and the camera (see lens.hpp). Points are relative to `origin`, a whole point near the middle of the
// view, so that floats are as exact far from zero as near it.

#include "varyings.glsl"

uniform ivec3 origin;
uniform mat4 clip_from_world;
uniform float depth_scale;     // From z to the depth buffer's range.
uniform vec2 origin_slope;     // How far the line of sight at the origin moves as it rises by one.
uniform float convergence;     // How much less it moves for each unit from there.
uniform vec2 pixels_per_unit;  // At the camera's height, across lines of equal x and of equal y.
uniform bool has_sides;
uniform vec3 shades;           // By face.

const float side_offset = 1.0 / 256.0;  // As in view_uniforms.hpp.

// Its signs are those of the sides that show at `point`: + for right or top, - for left or bottom.
vec2 slope_at(vec2 point) {
    return has_sides ? origin_slope - point * convergence : vec2(0.0);
}

// How far the back edges of the two sides come forward in the depth test.
vec2 back_lifts(vec2 slope) {
    return 2.0 * side_offset / max(abs(slope) * pixels_per_unit, 1.0);
}

// `nearer` changes only what the depth test sees.
vec4 to_clip(vec3 point, float nearer) {
    vec4 clip = clip_from_world * vec4(point, 1.0);
    clip.z += nearer * depth_scale * clip.w;
    return clip;
}

// Where a point of two sides lies in their frames, `depth` (0 to 1) behind the front: x across the right side or else
// the left, y down the top or else the bottom. It is as if the cube were unfolded round its front.
vec2 unfolded(float depth, bvec2 right_top) {
    return vec2(right_top.x ? depth : 1.0 - depth, right_top.y ? 1.0 - depth : depth);
}

float shade_of(int face) {
    return face == face_front ? shades.x : face == face_side_x ? shades.y : shades.z;
}
