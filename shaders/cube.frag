#include "face.glsl"

uniform vec3 up;

INTERPOLATED in vec3 from_centre;
flat in uvec4 sprite;
flat in vec4 frame_and_shade;

void main() {
    float facing = frame_and_shade.w;
    vec2 surface = 0.5 + frame_and_shade.xy * mix(from_centre.xz, from_centre.yy, equal(vec2(facing), vec2(0.0, 2.0)));
    paint(spot_on_face(sprite, surface, frames_per_pixel_at(surface), facing != 1.0 + up.z, frame_and_shade.z));
}
