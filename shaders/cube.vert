// Makes an unturned, unlit block from its record, with as few vertices as can be. Vertex 8n + c is a corner of record n:
// bits 0 and 1 of c put it on the two sides that show, and bit 2 away from the front or back that shows. Corner 4 is
// never seen. Corners 0, 5 and 6 each lie on one face alone, and end its triangles, so they give it its flat values.

#include "loose_record.glsl"
#include "projection.glsl"

uniform bool has_sides;

INTERPOLATED out vec3 from_centre;  // In the block's edges: along x, along the other level axis, and up.
flat out uvec4 sprite;
flat out vec4 frame_and_shade;  // The signs of the frame's x and y in `from_centre`, the shade, and which axis it faces.
#ifdef DEBUG_VIEW
flat out uint debug_id;
#endif

void main() {
    int record = first_record + (gl_VertexID >> 3);
    uvec4 placement = texelFetch(records, record);
    uvec4 extent = texelFetch(details, record);
    vec3 front = uintBitsToFloat(placement.xyz) - vec3(origin);
    vec3 size = uintBitsToFloat(extent.xyz);

    // Seen from between its two sides on an axis, a block shows neither: that side's own corner folds onto corner 3.
    vec3 toward = toward_viewer(front);
    vec3 signs = mix(vec3(-1.0), vec3(1.0), bvec3(greaterThan(toward.xy, vec2(0.0)), eye.z >= 0.0 || eye.w != 0.0));
    vec2 side_slopes = abs(toward.xy) - 0.5 * size.xy * eye.w;
    bvec2 shows = greaterThan(side_slopes * float(has_sides), vec2(0.0));
    int index = gl_VertexID & 7;
    if (index == 5 && !shows.x || index == 6 && !shows.y) index = 3;

    vec3 part = signs * vec3(vec2(index & 1, index >> 1 & 1) - 0.5, 0.5 - float(index >> 2));
    vec3 outward = (part - vec3(0.0, 0.0, 0.5)) * size;
    vec2 lifts = back_lifts(side_slopes) * vec2(shows);
    float nearer = nudge.x + nudge.y * float(record & 15) + min(-outward.z, 1.0) * max(lifts.x, lifts.y);
    gl_Position = to_clip(front + outward, nearer);

    int axis = index < 4 ? 2 : (index & 3) - 1;
    vec3 normal = signs * vec3(equal(ivec3(axis), ivec3(0, 1, 2)));
    vec3 right = frame_right(normal);
    from_centre = up.y != 0.0 ? part.xzy : part;
    sprite = sprite_of(placement, extent, face_number(axis, dot(normal, vec3(1.0)) > 0.0));
    frame_and_shade = vec4(dot(right, vec3(1.0)), dot(cross(right, normal), vec3(1.0)), dot(abs(normal), shades),
                           axis == 0 ? 0.0 : dot(up, normal) == 0.0 ? 1.0 : 2.0);
#ifdef DEBUG_VIEW
    debug_id = DEBUG_VIEW == 1 ? uint(8 * first_record + gl_VertexID) + 1u : 0u;
#endif
}
