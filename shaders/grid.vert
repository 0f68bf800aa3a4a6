// Extrudes a quad of merged faces from its record: vertices 4n to 4n + 3 are the corners of record n.

#include "projection.glsl"

uniform isamplerBuffer records;  // (x << 8 | width, y << 8 | height, z << 8 | Face, first cell)
uniform float overlap;           // How far a quad reaches past its edges.

INTERPOLATED out vec2 surface;  // In cells, from the top-left corner.
flat out vec2 last_point;
flat out ivec2 cell_rows;  // Where the first begins, and their length.
flat out int face;
flat out float shade;
#ifdef DEBUG_VIEW
flat out uint debug_id;
#endif

void main() {
    ivec4 quad = texelFetch(records, gl_VertexID >> 2);
    vec2 size = vec2(quad.xy & 255);
    vec3 low = vec3((quad.xyz >> 8) - origin) - vec3(0.5, 0.5, 0.0);
    vec2 along = mix(vec2(-overlap), size + overlap, bvec2(gl_VertexID & 1, gl_VertexID & 2));

    // The faces are numbered front, right, top, left, bottom.
    int turned = quad.z & 255;
    bool right_top = turned < 3;
    face = right_top ? turned : turned - 2;

    // On a side, one of the quad's two directions turns into depth. One that is turned away gets none.
    bvec2 recedes = bvec2(face == face_side_x, face == face_side_y);
    vec2 on_front = mix(along, vec2(right_top), recedes);
    vec2 slope = slope_at(low.xy + on_front) * (right_top ? 1.0 : -1.0);
    float depth = dot(slope, vec2(recedes)) > 0.0 ? dot(along, vec2(recedes)) : 0.0;

    surface = mix(vec2(on_front.x, size.y - on_front.y), unfolded(depth, bvec2(right_top)), recedes);
    last_point = size - 1.0 / 65536.0;
    cell_rows = ivec2(quad.w, quad.x & 255);
    shade = shade_of(face);
    gl_Position = to_clip(low + vec3(on_front, -depth), depth * dot(back_lifts(slope), vec2(recedes)));
#ifdef DEBUG_VIEW
    ivec3 named = DEBUG_VIEW == 1 ? quad.xyz : quad.xyz >> ivec3(13, 13, 8);
    debug_id = uint(named.x * 7919 + named.y * 104729 + named.z * 1299709) * 2u + 1u;
#endif
}
