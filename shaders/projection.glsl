// Every projection and the camera, or the sun's view (see lens.hpp). Points are relative to `origin`, a whole point near
// the middle of the view, so that floats are as exact far from zero as near it.

#include "varyings.glsl"

uniform ivec3 origin;
uniform mat4 clip_from_world;
uniform mat3 world_from_pixel;  // A point on its line of sight, in a parallel view.
uniform float depth_scale;     // From nearness to the depth buffer's range.
uniform vec4 eye;              // Homogeneous.
uniform vec2 pixels_per_unit;  // At the camera's height, across lines of equal x and of equal y.
uniform float side_offset;     // See view_uniforms.hpp.
uniform vec2 nudge;            // Toward the viewer, in nearness: for all, and for each step of a record's index.
uniform vec3 shades;           // By axis.
uniform vec3 up;
uniform int first_record;      // Of the window of records that gl_VertexID counts in.

// Its signs are those of the faces that show at `point`.
vec3 toward_viewer(vec3 point) {
    return eye.xyz - point * eye.w;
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

// The way that a frame's x runs on a face, as in face_axes.hpp. Its y runs along cross(right, normal).
vec3 frame_right(vec3 normal) {
    return cross(up, normal) + vec3(abs(dot(up, normal)), 0.0, 0.0);
}

// As Face numbers them.
int face_number(int axis, bool positive) {
    return axis == 2 ? (positive ? 0 : 5) : axis + (positive ? 1 : 3);
}

#ifdef SHADOWED
uniform mat4 shadow_from_world;
uniform vec3 sun;
uniform float shadow_offset;  // Along the normal, so that a face does not shadow itself.

INTERPOLATED out vec3 shadow_place;

void find_in_shadow_map(vec3 point, vec3 normal) {
    shadow_place = (shadow_from_world * vec4(point + normal * shadow_offset, 1.0)).xyz;
    if (dot(normal, sun) <= 1e-6) shadow_place.z = 2.0;  // Beyond everything.
}
#endif
