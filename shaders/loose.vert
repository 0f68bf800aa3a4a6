// Extrudes a block from its record. Vertex 8n + c is a corner of record n: bits 0 and 1 of c put it on the two sides
// that show, and bit 2 at the back. Corner 4 is never seen. Corners 0, 5 and 6 each lie on one face alone, and end
// its triangles, so they give it its flat values.

#include "projection.glsl"

uniform usamplerBuffer sprites;
uniform usamplerBuffer records;  // (position, front's style)
uniform usamplerBuffer details;  // (size, sides' style)
uniform vec2 nudge;              // Toward the viewer, in z: for all, and for each step of a record's index.

noperspective out vec4 surfaces;  // On the front, then on the sides.
flat out uvec4 sprite;
flat out int face;
flat out float shade;
#ifdef DEBUG_VIEW
flat out uint debug_id;
#endif

void main() {
    int record = gl_VertexID >> 3;
    uvec4 placement = texelFetch(records, record);
    uvec4 extent = texelFetch(details, record);
    vec3 corner = vec3(gl_VertexID & 1, gl_VertexID >> 1 & 1, gl_VertexID >> 2 & 1);
    vec2 on_front = mix(0.5 - corner.xy, corner.xy - 0.5, greaterThan(facing, vec2(0.0)));

    surfaces = vec4(0.5 + on_front.x, 0.5 - on_front.y, unfolded(corner.z));
    face = corner.z == 0.0 ? face_front : gl_VertexID & 3;
    shade = face == face_front ? shades.x : face == face_side_x ? shades.y : shades.z;
    sprite = texelFetch(sprites, int(face == face_front ? placement.w : extent.w));

    vec3 centre = uintBitsToFloat(placement.xyz) - vec3(origin);
    vec3 outward = vec3(on_front, -corner.z) * uintBitsToFloat(extent.xyz);
    float nearer = nudge.x + nudge.y * float(record & 15) + min(-outward.z, 1.0) * back_lift;
    gl_Position = to_clip(centre + outward, nearer);
#ifdef DEBUG_VIEW
    debug_id = DEBUG_VIEW == 1 ? uint(gl_VertexID) + 1u : 0u;
#endif
}
