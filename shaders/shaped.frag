#include "face.glsl"

INTERPOLATED in vec2 surface;
flat in uvec4 sprite;
flat in vec2 shade_and_side;

void main() {
    paint(0u, sprite, clamp(surface, 0.0, 1.0 - 1.0 / 65536.0), surface, vec2(1.0), shade_and_side.y != 0.0, shade_and_side.x);
}
