// Finds where the pixel's line of sight enters the block: see speck.vert.
//   DEEP  the block may cut into an opaque one, so its depth must be exact
#include "face.glsl"

uniform vec4 eye;
uniform vec3 shades;
// Each has a column for the face that shows on each axis.
uniform mat3 frame_rights;
uniform mat3 frame_downs;
uniform mat3 frame_scales;  // Its units a pixel, along its right and its down.

INTERPOLATED in vec3 inward;
flat in vec4 per_edge_and_depth;
#ifdef FACED
flat in uvec4 face_sprites[3];
#else
flat in uvec4 face_sprites[1];
#endif

void main() {
    vec3 per_edge = per_edge_and_depth.xyz;
    vec3 rates = abs(eye.xyz) * per_edge + 1e-12;
    vec3 to_faces = inward / rates;
    bool on_x = to_faces.x < to_faces.y && to_faces.x < to_faces.z;
    bool on_y = !on_x && to_faces.y < to_faces.z;
    float to_face = on_x ? to_faces.x : on_y ? to_faces.y : to_faces.z;
    vec3 entry = inward - to_face * rates;
    if (any(greaterThanEqual(entry, vec3(1.0)))) discard;
#ifdef DEEP
    gl_FragDepth = gl_FragCoord.z + to_face * per_edge_and_depth.w;
#endif

    vec3 face = vec3(on_x, on_y, !on_x && !on_y);
    vec3 right = frame_rights * face;
    vec3 down = frame_downs * face;
    vec3 from_centre = mix(entry - 0.5, 0.5 - entry, greaterThanEqual(eye.xyz, vec3(0.0)));
    vec2 frames_per_pixel = (frame_scales * face).xy * vec2(dot(abs(right), per_edge), dot(abs(down), per_edge));
#ifdef FACED
    uvec4 sprite = on_x ? face_sprites[0] : on_y ? face_sprites[1] : face_sprites[2];
#else
    uvec4 sprite = face_sprites[0];
#endif
    vec2 surface = 0.5 + vec2(dot(from_centre, right), dot(from_centre, down));
    paint(spot_on_face(sprite, surface, frames_per_pixel, false, dot(face, shades)));
}
