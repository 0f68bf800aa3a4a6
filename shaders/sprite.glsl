// The colour of a sprite at one pixel. A scene pays only for what it uses:
//   FILTERED  some frame is not drawn nearest
//   PLAIN     no frame has a texture
//   TINTED    some colour is not white
//   CUTOUT    clear texels are holes
//   RIMMED    faces are outlined or bevelled
//   GLOWING   something glows

#include "edges.glsl"
#include "sprite_layout.glsl"

uniform sampler2DRect atlas;
uniform float crispness;  // A little over the number of samples in a pixel.

// How to find a frame's colours at one scale. It can be worked out once for a whole face.
struct Sampling {
    ivec2 corner;  // Of one level, in the atlas.
    vec2 size;
    vec4 steps;    // How sharp the edge of a texel is, and one over the size less one.
};

#if defined(FILTERED) && !defined(PLAIN)
// Each frame is stored at every halving of its width and of its height (see ripmap.hpp), so that one bilinear fetch
// serves a thin side as well as a front.
Sampling sampling_of(uvec4 sprite, vec2 frames_per_pixel) {
    ivec2 whole = ivec2(halves(sprite.y));
    int filter_kind = int(sprite.w & 3u);

    // The level that has about 0.7 to 1.5 texels a pixel. A float's exponent is its whole logarithm, and positive floats
    // are in the order of their bits. The odd factor keeps usual zooms off a threshold, where rounding would mix levels.
    ivec2 most = filter_kind == filter_nearest ? ivec2(0) : floatBitsToInt(vec2(whole));
    ivec2 level = max(min(floatBitsToInt(vec2(whole) * (frames_per_pixel * 1.37)), most) >> 23, 127) - 127;
    vec2 size = vec2(whole >> level);
    ivec2 corner = ivec2(halves(sprite.x)) + 2 * whole - (2 * whole >> level);

    // Blend across a texel's edge over one texel (linear), not at all (nearest), or just under one pixel (crisp),
    // so that a whole zoom stays exact through rounding.
    float wanted = filter_kind == filter_crisp ? crispness : filter_kind == filter_nearest ? 1e12 : 0.0;
    vec2 sharpness = intBitsToFloat(max(floatBitsToInt(wanted / (size * frames_per_pixel + 1e-9)), floatBitsToInt(1.0)));
    return Sampling(corner, size, vec4(sharpness, 1.0 / (size - 0.99999)));
}

// `uv` is in [0, 1), from the frame's top-left corner.
// Limits of 0 and 1 are used throughout, since they cost a GPU nothing and a software renderer little.
vec4 sample_frame(Sampling sampling, vec2 uv) {
    vec2 size = sampling.size;
    vec2 texel = uv * size;
    vec2 edge = floor(texel + 0.5);
    texel = edge + clamp((texel - edge + 1e-10) * sampling.steps.xy + 0.5, 0.0, 1.0) - 1.0;
    texel = clamp(texel * sampling.steps.zw, 0.0, 1.0) * (size - 0.99999);
    return texture(atlas, vec2(sampling.corner) + 0.5 + texel);
}
#else
Sampling sampling_of(uvec4 sprite, vec2 frames_per_pixel) {
    return Sampling(ivec2(halves(sprite.x)), vec2(ivec2(halves(sprite.y))), vec4(0.0));
}

vec4 sample_frame(Sampling sampling, vec2 uv) {
#ifdef PLAIN
    return vec4(1.0);
#else
    return texelFetch(atlas, sampling.corner + ivec2(uv * sampling.size));
#endif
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
