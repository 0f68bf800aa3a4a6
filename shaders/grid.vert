// Extrudes a quad of merged faces from its record: vertices 4n to 4n + 3 are the corners of record n.

#include "projection.glsl"

uniform isamplerBuffer records;  // (x << 8 | width, y << 8 | height, z << 8 | face, first cell)

noperspective out vec2 surface;  // In cells, from the top-left corner.
flat out vec2 last_point;
flat out ivec2 cell_rows;  // Where the first begins, and their length.
flat out float shade;
#ifdef DEBUG_VIEW
flat out uint debug_id;
#endif

void main() {
    ivec4 quad = texelFetch(records, gl_VertexID >> 2);
    vec2 size = vec2(quad.xy & 255);
    int face = quad.z & 255;
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);

    // On a side, one of the quad's two directions turns into depth.
    bvec2 recedes = bvec2(face == face_side_x, face == face_side_y);
    float depth = dot(corner, vec2(recedes));
    vec2 on_front = mix(corner * size, max(facing, 0.0), recedes);

    surface = mix(vec2(on_front.x, size.y - on_front.y), unfolded(depth), recedes);
    last_point = size - 1.0 / 65536.0;
    cell_rows = ivec2(quad.w, quad.x & 255);
    shade = face == face_front ? shades.x : recedes.x ? shades.y : shades.z;
    gl_Position = to_clip(vec3((quad.xyz >> 8) - origin) + vec3(on_front - 0.5, -depth), depth * back_lift);
#ifdef DEBUG_VIEW
    ivec3 named = DEBUG_VIEW == 1 ? quad.xyz : quad.xyz >> ivec3(13, 13, 8);
    debug_id = uint(named.x * 7919 + named.y * 104729 + named.z * 1299709) * 2u + 1u;
#endif
}
