#include "face.glsl"
#ifdef DEBUG_VIEW
#include "debug.glsl"
#endif

INTERPOLATED in vec4 surfaces;
flat in uvec4 sprite;
flat in int face;
flat in float shade;

void main() {
    vec2 surface = mix(surfaces.xy, surfaces.zw, equal(ivec2(face), ivec2(face_side_x, face_side_y)));
    paint(sprite, clamp(surface, 0.0, 1.0 - 1.0 / 65536.0), surface, face, shade);
    color.rgb = min(color.rgb, color.a);  // Brightening stops at white, which the target sees to for opaque faces.
#ifdef DEBUG_VIEW
    paint_debug_view(surface, vec2(1.0), shade);
#endif
}
