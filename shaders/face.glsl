// Colours one pixel of a face. Beside the switches of sprite.glsl:
//   WIRE       sides are only their edges
//   LIT        there is a light; with SHADOWED, it casts shadows
//   RECORDING  the pixel is also recorded, for still.frag to paint again
//   CASTER     only depth is drawn, for a shadow map

#include "sprite.glsl"
#include "varyings.glsl"

layout(location = 0) out vec4 color;

#ifdef DEBUG_VIEW
#include "debug.glsl"
#endif
#ifdef RECORDING
#include "pixel_record.glsl"
layout(location = 1) out uvec4 record;
#endif

uniform float white;  // Brightening stops here, before blending.
uniform vec3 in_sun;
uniform vec3 in_shadow;
#ifdef SHADOWED
uniform sampler2DShadow shadows;
INTERPOLATED in vec3 shadow_place;
#endif

vec3 light() {
#ifdef SHADOWED
    return mix(in_shadow, in_sun, textureLod(shadows, shadow_place, 0.0));
#elif defined(LIT)
    return in_sun;
#else
    return vec3(1.0);
#endif
}

// `surface` runs smoothly from zero to `size` over the quad, and `uv` is its fraction.
void paint(uint style, uvec4 sprite, vec2 uv, vec2 surface, vec2 size, bool is_side, float shade) {
#ifdef CASTER
#ifdef CUTOUT
    if (nearest_texel(sprite, uv).a < 0.999 || sprite.z < 0xFF000000u) discard;
#endif
    color = vec4(0.0);
#else
    vec2 across = dFdx(surface);
    vec2 down = dFdy(surface);
    vec2 frames_per_pixel = sqrt(across * across + down * down);
    vec4 texel = sample_frame(sprite, uv, frames_per_pixel);
    bool has_rim = true;
#ifdef WIRE
    if (is_side && !is_on_wire(uv, frames_per_pixel)) discard;
    has_rim = !is_side;  // A wire is all rim, and would be lost.
#endif
#ifdef CUTOUT
    if (texel.a < 0.5) discard;
#endif
    vec3 brightness = shade * light();
    color = finished(sprite, texel, uv, frames_per_pixel, has_rim, brightness);
    color.rgb = min(color.rgb, color.a * white);
#ifdef RECORDING
    record = pack_record(style, sprite, uv, frames_per_pixel, brightness);
#endif
#ifdef DEBUG_VIEW
    paint_debug_view(min(surface, size - surface) / frames_per_pixel, shade);
#endif
#endif
}
