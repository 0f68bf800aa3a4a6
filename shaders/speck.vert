// Makes a translucent block of a few pixels into one quad round it: vertices 4n to 4n + 3 are the corners of record n.
// Setting up six triangles would cost more than finding each pixel's face in speck.frag. The view is parallel.
#include "loose_record.glsl"
#include "projection.glsl"

uniform mat4 world_from_clip;

// A point on the pixel's line of sight, in the block's edges, inward from the three faces that show.
INTERPOLATED out vec3 inward;
flat out vec4 per_edge_and_depth;  // One over the size, and the depth that a step toward the viewer adds.
#ifdef FACED
flat out uvec4 face_sprites[3];
#else
flat out uvec4 face_sprites[1];
#endif

void main() {
    int record = first_record + (gl_VertexID >> 2);
    uvec4 placement = texelFetch(records, record);
    uvec4 extent = texelFetch(details, record);
    vec3 size = max(uintBitsToFloat(extent.xyz), 1e-6);
    vec3 centre = uintBitsToFloat(placement.xyz) - vec3(origin) - vec3(0.0, 0.0, 0.5 * size.z);

    mat3 edges = mat3(clip_from_world);
    vec2 span = (mat3(abs(edges[0]), abs(edges[1]), abs(edges[2])) * size).xy;
    vec2 aside = span * (vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) - 0.5);
    gl_Position = to_clip(centre, nudge.x) + vec4(aside, 0.0, 0.0);

    bvec3 positive = greaterThanEqual(eye.xyz, vec3(0.0));
    inward = 0.5 + mix(vec3(1.0), vec3(-1.0), positive) * (mat2x3(world_from_clip) * aside) / size;
    per_edge_and_depth = vec4(1.0 / size, 0.5 * (edges * eye.xyz).z);
    for (int axis = 0; axis < face_sprites.length(); ++axis)
        face_sprites[axis] = sprite_of(placement, extent, face_number(axis, positive[axis]));
}
