#include "face.glsl"

INTERPOLATED in vec2 surface;
flat in uvec4 sprite;
flat in vec2 shade_and_side;

void main() {
    paint(spot_on_face(sprite, surface, frames_per_pixel_at(surface), shade_and_side.y != 0.0, shade_and_side.x));
}
