// Makes a quad of merged faces from its record: vertices 4n to 4n + 3 are the corners of record n.

#include "projection.glsl"
#include "sprite.glsl"
#define FLAT flat out
#define SMOOTH INTERPOLATED out
#include "grid_varyings.glsl"

// x, y and z are of the cell at the frames' top left, and the size is in frames.
uniform isamplerBuffer records;  // (x << 8 | width, y << 8 | height, z << 8 | axis << 1 | negative, first cell)
uniform usamplerBuffer sprites;
uniform usamplerBuffer details;
// How far a quad reaches past its edges. Rasterising rounds the corner of one quad off the edge of the next, so a
// translucent pixel there would be blended twice or never. With WATERTIGHT, quads overlap, and each works out from
// gl_FragCoord where its pixels lie. All in a plane get the same answer.
uniform float overlap;

#ifdef DEBUG_VIEW
flat out uint debug_id;
#endif

// In a parallel view: how far along `way` a pixel is on a face, as a linear function, and how far `corner` is.
vec4 from_pixel(vec3 way, vec3 normal, vec3 corner) {
    float slope = dot(way, eye.xyz) / dot(normal, eye.xyz);
    return vec4((way - normal * slope) * world_from_pixel + vec3(0.0, 0.0, slope * dot(normal, corner)), dot(way, corner));
}

void main() {
    ivec4 quad = texelFetch(records, first_record + (gl_VertexID >> 2));
    vec2 size = vec2(quad.xy & 255);
    vec3 axis = vec3(equal(ivec3(quad.z & 6), ivec3(0, 2, 4)));
    vec3 normal = (quad.z & 1) == 0 ? axis : -axis;
    vec3 right = frame_right(normal);
    vec3 down = cross(right, normal);
    vec3 front = vec3((quad.xyz >> 8) - origin);
    vec3 corner = front + 0.5 * (normal - right - down - vec3(0.0, 0.0, 1.0));

    vec3 toward = toward_viewer(corner);
    vec2 along = mix(vec2(-overlap), size + overlap, bvec2(gl_VertexID & 1, gl_VertexID & 2));
#ifndef CASTER
    if (dot(normal, toward) <= 0.0) along = vec2(0.0);  // Only in a perspective, near the eye.
#endif
    vec3 point = corner + along.x * right + along.y * down;
    gl_Position = to_clip(point, nudge.x + (front.z - point.z) * dot(back_lifts(toward.xy), axis.xy));

    vec4 along_right = from_pixel(right, normal, corner);
    vec4 along_down = from_pixel(down, normal, corner);
#ifdef WATERTIGHT
    x_from_pixel = along_right;
    y_from_pixel = along_down;
#else
    part_of_quad = along / (size - 1.0 / 65536.0);
#endif
#ifndef CONVERGING
    quad_frames_per_pixel = vec2(length(along_right.xy), length(along_down.xy));
#endif
#ifdef ONE_STYLE
    quad_sprite = texelFetch(sprites, int(texelFetch(details, quad.w).x & 0xFFFFFFu));
#ifndef CONVERGING
    Sampling sampling = sampling_of(quad_sprite, quad_frames_per_pixel);
    corner_and_size = ivec4(sampling.corner, sampling.size);
    steps = sampling.steps;
#endif
#endif
    last_point_and_shade = vec4(size - 1.0 / 65536.0, dot(axis, shades), 1.0 - axis.z);
    cell_rows = ivec2(quad.w, quad.x & 255);
#ifdef SHADOWED
    find_in_shadow_map(point, normal);
#endif
#ifdef DEBUG_VIEW
    ivec3 named = DEBUG_VIEW == 1 ? quad.xyz : quad.xyz >> ivec3(13, 13, 8);
    debug_id = uint(named.x * 7919 + named.y * 104729 + named.z * 1299709) * 2u + 1u;
#endif
}
