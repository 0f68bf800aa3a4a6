// Colours one pixel of a face. A scene pays only for what it uses:
//   FILTERED  some frame is not drawn nearest
//   TINTED    some colour is not white
//   CUTOUT    clear texels are holes
//   WIRE      sides are only their edges
//   RIMMED    faces are outlined or bevelled

#include "edges.glsl"
#include "sprite_layout.glsl"
#include "varyings.glsl"

uniform sampler2DRect atlas;

out vec4 color;

#ifdef FILTERED
// Each frame is stored at every halving of its width and of its height (see ripmap.hpp), so that one bilinear fetch
// serves a thin side as well as a front.
vec4 sample_frame(uvec4 sprite, vec2 uv, vec2 frames_per_pixel) {
    ivec2 whole = ivec2(halves(sprite.y));
    bool nearest = sprite.w == filter_nearest;

    // The level that has about 0.7 to 1.5 texels a pixel. A float's exponent is its whole logarithm. The odd factor
    // keeps usual zooms off a threshold, where rounding would mix two levels.
    vec2 reduction = clamp(vec2(whole) * frames_per_pixel * 1.37, vec2(1.0), vec2(whole));
    ivec2 level = nearest ? ivec2(0) : (floatBitsToInt(reduction) >> 23) - 127;
    vec2 size = vec2(whole >> level);
    vec2 corner = vec2(ivec2(halves(sprite.x)) + 2 * whole - (2 * whole >> level));

    // Blend across a texel's edge over one texel (linear), not at all (nearest), or just under one pixel (crisp),
    // so that a whole zoom stays exact through rounding.
    vec2 texel = uv * size;
    vec2 edge = floor(texel + 0.5);
    vec2 sharpness = sprite.w == filter_crisp ? max(1.02 / (size * frames_per_pixel), 1.0) : vec2(1.0);
    texel = nearest ? floor(texel) + 0.5 : edge + clamp((texel - edge) * sharpness, -0.5, 0.5);

    return texture(atlas, corner + clamp(texel, vec2(0.5), size - 0.5));
}
#else
vec4 sample_frame(uvec4 sprite, vec2 uv, vec2 frames_per_pixel) {
    return texelFetch(atlas, ivec2(halves(sprite.x)) + ivec2(uv * vec2(ivec2(halves(sprite.y)))));
}
#endif

// `uv` is in [0, 1), from the frame's top-left corner. `surface` is the same but for whole numbers, and is smooth.
void paint(uvec4 sprite, vec2 uv, vec2 surface, int face, float shade) {
    vec2 across = dFdx(surface);
    vec2 down = dFdy(surface);
    vec2 frames_per_pixel = sqrt(across * across + down * down);
    color = sample_frame(sprite, uv, frames_per_pixel);
#ifdef WIRE
    if (face != face_front && !is_on_wire(uv, frames_per_pixel)) discard;
#endif
#ifdef CUTOUT
    if (color.a < 0.5) discard;
    color /= color.a;
#endif
#ifdef TINTED
    color *= unpack_color(sprite.z);
#endif
#if defined(RIMMED) && defined(WIRE)
    if (face == face_front) color = with_rim(color, uv, frames_per_pixel);  // A wire is all rim, and would be lost.
#elif defined(RIMMED)
    color = with_rim(color, uv, frames_per_pixel);
#endif
    color.rgb *= shade;
}
