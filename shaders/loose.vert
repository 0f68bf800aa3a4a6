// Extrudes a block from its record. Vertex 8n + c is a corner of record n: bits 0 and 1 of c put it on the two sides
// that show, and bit 2 at the back. Corner 4 is never seen. Corners 0, 5 and 6 each lie on one face alone, and end
// its triangles, so they give it its flat values.

#include "projection.glsl"

uniform usamplerBuffer sprites;
uniform usamplerBuffer records;  // (position, front's style)
uniform usamplerBuffer details;  // (size, sides' style)
uniform vec2 nudge;              // Toward the viewer, in z: for all, and for each step of a record's index.

INTERPOLATED out vec4 surfaces;  // On the front, then on the sides.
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
    vec3 centre = uintBitsToFloat(placement.xyz) - vec3(origin);
    vec3 size = uintBitsToFloat(extent.xyz);

    // Seen from between its two sides on an axis, a block shows neither: that side's own corner folds onto corner 3.
    vec2 slope = slope_at(centre.xy);
    bvec2 right_top = greaterThan(slope, vec2(0.0));
    vec2 side_slopes = abs(slope) - 0.5 * size.xy * convergence;
    bvec2 shows = greaterThan(side_slopes, vec2(0.0));
    int index = gl_VertexID & 7;
    if (index == 5 && !shows.x || index == 6 && !shows.y) index = 3;

    vec3 corner = vec3(index & 1, index >> 1 & 1, index >> 2);
    vec2 on_front = mix(0.5 - corner.xy, corner.xy - 0.5, right_top);
    surfaces = vec4(0.5 + on_front.x, 0.5 - on_front.y, unfolded(corner.z, right_top));
    face = index < 4 ? face_front : index & 3;
    shade = shade_of(face);
    sprite = texelFetch(sprites, int(face == face_front ? placement.w : extent.w));

    vec3 outward = vec3(on_front, -corner.z) * size;
    vec2 lifts = back_lifts(side_slopes) * vec2(shows);
    float nearer = nudge.x + nudge.y * float(record & 15) + min(-outward.z, 1.0) * max(lifts.x, lifts.y);
    gl_Position = to_clip(centre + outward, nearer);
#ifdef DEBUG_VIEW
    debug_id = DEBUG_VIEW == 1 ? uint(gl_VertexID) + 1u : 0u;
#endif
}
