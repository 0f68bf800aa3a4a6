// All that is needed to paint a pixel again once its style shows another frame:
// (style and flags, place in the frame, frames a pixel, brightness).

const uint record_filled = 0x1000000u;
const uint record_animated = 0x2000000u;

uniform float brightest;

// Frames a pixel are floats that keep 5 bits of their exponent and 11 of the rest.
const int least_exponent = 104 << 11;

uvec4 pack_record(uint style, uvec4 sprite, vec2 uv, vec2 frames_per_pixel, vec3 brightness) {
    ivec2 place = ivec2(uv * 65536.0);
    ivec2 scale = clamp((floatBitsToInt(frames_per_pixel) >> 12) - least_exponent, 0, 65535);
    ivec3 levels = ivec3(brightness / brightest * 1023.0 + 0.5);
    uint flags = record_filled | ((sprite.w & sprite_animated) != 0u ? record_animated : 0u);
    return uvec4(style | flags, place.x | place.y << 16, scale.x | scale.y << 16, levels.r | levels.g << 10 | levels.b << 20);
}

vec2 uv_of(uvec4 record) {
    return (vec2(ivec2(halves(record.y))) + 0.5) * (1.0 / 65536.0);
}

vec2 frames_per_pixel_of(uvec4 record) {
    return intBitsToFloat(ivec2(halves(record.z)) + least_exponent << 12);
}

vec3 brightness_of(uvec4 record) {
    return vec3(ivec3(record.w, record.w >> 10, record.w >> 20) & 1023) * (brightest / 1023.0);
}
