// A sprite is what a style shows now, in one texel: (atlas corner, size, premultiplied tint, glow << 8 | flags).

const int filter_crisp = 0;
const int filter_nearest = 1;
const uint sprite_animated = 4u;

uvec2 halves(uint word) {
    return uvec2(word & 0xFFFFu, word >> 16);
}

vec4 unpack_color(uint word) {
    return vec4(ivec4(word, word >> 8, word >> 16, word >> 24) & 255) * (1.0 / 255.0);
}

uint pack_color(vec4 color) {
    uvec4 bytes = uvec4(color * 255.0 + 0.5);
    return bytes.r | bytes.g << 8 | bytes.b << 16 | bytes.a << 24;
}
