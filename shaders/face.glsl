// Colours one pixel of a face. Beside the switches of sprite.glsl:
//   WIRE       sides are only their edges
//   LIT        there is a light; with SHADOWED, it casts shadows
//   BRIGHTENED some shade or light is over 1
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

// How much of a frame the pixel spans, where `surface` runs smoothly over the face. Call it before any discard.
vec2 frames_per_pixel_at(vec2 surface) {
    vec2 across = dFdx(surface);
    vec2 down = dFdy(surface);
    return sqrt(across * across + down * down);
}

// What a pixel shows.
struct Spot {
    uint style;
    uvec4 sprite;
    vec2 frames_per_pixel;
    Sampling sampling;
    vec2 uv;
    vec2 to_edge;  // Of its quad, in frames.
    bool is_side;
    float shade;
};

// On a face that shows one frame.
Spot spot_on_face(uvec4 sprite, vec2 surface, vec2 frames_per_pixel, bool is_side, float shade) {
    vec2 uv = clamp(surface, 0.0, 1.0) * (1.0 - 1.0 / 65536.0);
    return Spot(0u, sprite, frames_per_pixel, sampling_of(sprite, frames_per_pixel), uv, min(uv, 1.0 - uv), is_side, shade);
}

void paint(Spot spot) {
    uvec4 sprite = spot.sprite;
    vec2 uv = spot.uv;
    vec2 frames_per_pixel = spot.frames_per_pixel;
#ifdef CASTER
#ifdef CUTOUT
    if (sample_frame(spot.sampling, uv).a < 0.999 || sprite.z < 0xFF000000u) discard;
#endif
    color = vec4(0.0);
#else
    vec4 texel = sample_frame(spot.sampling, uv);
    bool has_rim = true;
#ifdef WIRE
    if (spot.is_side && !is_on_wire(uv, frames_per_pixel)) discard;
    has_rim = !spot.is_side;  // A wire is all rim, and would be lost.
#endif
#ifdef CUTOUT
    if (texel.a < 0.5) discard;
#endif
    vec3 brightness = spot.shade * light();
    color = finished(sprite, texel, uv, frames_per_pixel, has_rim, brightness);
#ifdef BRIGHTENED
    color.rgb = min(color.rgb, color.a * white);
#endif
#ifdef RECORDING
    record = pack_record(spot.style, sprite, uv, frames_per_pixel, brightness);
#endif
#ifdef DEBUG_VIEW
    paint_debug_view(spot.to_edge / frames_per_pixel, spot.shade);
#endif
#endif
}
