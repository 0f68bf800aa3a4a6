// Makes any loose block from its record: turned, lit, or a sprite. Vertices 12n to 12n + 11 are three quads of record n.

#include "loose_record.glsl"
#include "projection.glsl"

uniform bool has_sides;
uniform float facing;  // 1 for the faces that are turned to the viewer, and -1 for the others.
#ifdef TURNED
uniform samplerBuffer turns;  // Quaternions.
#endif

INTERPOLATED out vec2 surface;
flat out uvec4 sprite;
flat out vec2 shade_and_side;
#ifdef DEBUG_VIEW
flat out uint debug_id;
#endif

const uint shape_cube = 0u;
const uint shape_flat = 1u;

vec3 turned(vec4 turn, vec3 vector) {
    return vector + 2.0 * cross(turn.xyz, cross(turn.xyz, vector) + turn.w * vector);
}

void main() {
    int in_window = gl_VertexID / 12;
    int record = first_record + in_window;
    int quad = (gl_VertexID - 12 * in_window) >> 2;
    uvec4 placement = texelFetch(records, record);
    uvec4 extent = texelFetch(details, record);
    vec3 size = uintBitsToFloat(extent.xyz);
    vec3 centre = uintBitsToFloat(placement.xyz) - vec3(origin) - vec3(0.0, 0.0, 0.5 * size.z);
#ifdef TURNED
    vec4 turn = texelFetch(turns, record);
#else
    vec4 turn = vec4(0.0, 0.0, 0.0, 1.0);
#endif
    vec3 toward = turned(vec4(-turn.xyz, turn.w), toward_viewer(centre));
    surface = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);

    // All in the block's own axes. The quad is `middle` plus up to half of `right` and of `down`, times the size.
    vec3 axis = vec3(equal(ivec3(quad), ivec3(0, 1, 2)));
    bool positive = dot(axis, toward) * facing > 0.0;
    vec3 normal = positive ? axis : -axis;
    vec3 middle = 0.5 * normal;
    vec3 right = frame_right(normal);
    vec3 down = cross(right, normal);
    int face = face_number(quad, positive);
    bool shows = dot(normal, toward - middle * size * eye.w) * facing > 0.0 && (has_sides || quad == 2);
    bool is_side = quad != 2;
#ifdef TURNED
    uint shape = extent.w >> 30;
    if (shape != shape_cube) {
        // A cross is the far half of one sprite, the other sprite, and the near half: back to front.
        vec3 front = cross(vec3(1.0, 0.0, 0.0), up);
        middle = vec3(0.0);
        right = vec3(1.0, 0.0, 0.0) + (shape == shape_flat ? 0.0 : quad == 1 ? 1.0 : -1.0) * front;
        down = -up;
        normal = normalize(cross(down, right * size));
        if (dot(normal, toward) < 0.0) normal = -normal;
        if (quad != 1) {
            vec3 divider = cross(up, (vec3(1.0, 0.0, 0.0) + front) * size);
            bool right_is_near = dot(divider, right * size) * dot(divider, toward) > 0.0;
            surface.x = 0.5 * (surface.x + float(right_is_near == (quad == 2)));
        }
        face = up.y != 0.0 ? 0 : 4;
        shows = facing > 0.0 && (quad == 1 || shape != shape_flat);
        is_side = false;
    }
#endif
    vec3 outward = turned(turn, (middle + (surface.x - 0.5) * right + (surface.y - 0.5) * down) * size);
    normal = turned(turn, normal);

    vec2 slopes = abs(toward.xy) - 0.5 * size.xy * eye.w;
    vec2 lifts = back_lifts(slopes) * vec2(greaterThan(slopes, vec2(0.0)));
    float behind = clamp(0.5 * size.z - outward.z, 0.0, 1.0);
    gl_Position = to_clip(centre + outward, nudge.x + nudge.y * float(record & 15) + behind * max(lifts.x, lifts.y));
    if (!shows) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);

    sprite = sprite_of(placement, extent, face);
    shade_and_side = vec2(dot(normal * normal, shades), float(is_side));
#ifdef SHADOWED
    find_in_shadow_map(centre + outward, normal);
#endif
#ifdef DEBUG_VIEW
    debug_id = DEBUG_VIEW == 1 ? uint(3 * record + quad) + 1u : 0u;
#endif
}
