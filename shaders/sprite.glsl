// The colour of a sprite at one pixel. A scene pays only for what it uses:
//   FILTERED  some frame is not drawn nearest
//   TINTED    some colour is not white
//   CUTOUT    clear texels are holes
//   RIMMED    faces are outlined or bevelled
//   GLOWING   something glows

#include "edges.glsl"
#include "sprite_layout.glsl"

uniform sampler2DRect atlas;
uniform float crispness;  // A little over the number of samples in a pixel.

// `uv` is in [0, 1), from the frame's top-left corner.
vec4 nearest_texel(uvec4 sprite, vec2 uv) {
    return texelFetch(atlas, ivec2(halves(sprite.x)) + ivec2(uv * vec2(ivec2(halves(sprite.y)))));
}

#ifdef FILTERED
// Each frame is stored at every halving of its width and of its height (see ripmap.hpp), so that one bilinear fetch
// serves a thin side as well as a front.
vec4 sample_frame(uvec4 sprite, vec2 uv, vec2 frames_per_pixel) {
    ivec2 whole = ivec2(halves(sprite.y));
    bool nearest = (sprite.w & 3u) == filter_nearest;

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
    vec2 sharpness = (sprite.w & 3u) == filter_crisp ? max(crispness / (size * frames_per_pixel), 1.0) : vec2(1.0);
    texel = nearest ? floor(texel) + 0.5 : edge + clamp((texel - edge) * sharpness, -0.5, 0.5);

    return texture(atlas, corner + clamp(texel, vec2(0.5), size - 0.5));
}
#else
vec4 sample_frame(uvec4 sprite, vec2 uv, vec2 frames_per_pixel) {
    return nearest_texel(sprite, uv);
}
#endif

// `texel` is from `sample_frame`. `brightness` is the face's shade, and all light.
vec4 finished(uvec4 sprite, vec4 texel, vec2 uv, vec2 frames_per_pixel, bool has_rim, vec3 brightness) {
#ifdef CUTOUT
    texel /= texel.a;
#endif
#ifdef TINTED
    texel *= unpack_color(sprite.z);
#endif
#ifdef RIMMED
    if (has_rim) texel = with_rim(texel, uv, frames_per_pixel);
#endif
#ifdef GLOWING
    brightness = mix(brightness, vec3(1.0), float(int(sprite.w >> 8)) * (1.0 / 255.0));
#endif
    return vec4(texel.rgb * brightness, texel.a);
}
