// Works out the sprite that each style shows now, exactly and in 32-bit integers. Each vertex is a style, and
// transform feedback catches its sprite. style_table.cpp writes the records.

#include "sprite_layout.glsl"

uniform usamplerBuffer styles;  // Two texels each: (base, phase, end, speed), (first frame, frames and glow, pass, colour).
uniform usamplerBuffer frames;  // (end of its time, atlas corner and filter, size and glow, tint)
uniform int now;
uniform int first_style;

flat out uvec4 sprite;

// a * b % m, where a < m <= 2^30, without overflow.
uint multiply_modulo(uint a, uint b, uint m) {
    uint sum = 0u;
    for (; b != 0u; b >>= 1) {
        sum += a * (b & 1u);
        sum = min(sum, sum - m);
        a = min(2u * a, 2u * a - m);
    }
    return sum;
}

uint time_into_pass(uvec4 timing, uint pass) {
    if (now >= int(timing.z)) return pass - 1u;
    uint elapsed = uint(max(now - int(timing.x), 0));
    uvec2 speed = halves(timing.w);
    uint whole = elapsed / speed.y;
    uint rest = (elapsed - whole * speed.y) * speed.x / speed.y;
    return (timing.y + multiply_modulo(whole % pass, speed.x, pass) + rest) % pass;
}

// The first frame that ends after `time`.
int frame_at(uint time, int first, int count) {
    while (count > 1) {
        int half_count = count >> 1;
        if (texelFetch(frames, first + half_count - 1).x <= time) first += half_count;
        count -= half_count;
    }
    return first;
}

void main() {
    uvec4 timing = texelFetch(styles, 2 * (first_style + gl_VertexID));
    uvec4 look = texelFetch(styles, 2 * (first_style + gl_VertexID) + 1);
    int count = int(look.y & 0xFFFFFFu);
    uvec4 frame = texelFetch(frames, frame_at(time_into_pass(timing, look.z), int(look.x), count));

    vec4 tint = unpack_color(look.w) * unpack_color(frame.w);
    uint size = (frame.z & 0x3FFFu) + ((frame.z << 2) & 0x3FFF0000u) + 0x10001u;
    uint glow = max(look.y >> 24, (frame.z >> 28) * 17u);
    sprite = uvec4(frame.y & 0x3FFFFFFFu, size, pack_color(vec4(tint.rgb * tint.a, tint.a)),
                   glow << 8 | (count > 1 ? sprite_animated : 0u) | frame.y >> 30);
}
