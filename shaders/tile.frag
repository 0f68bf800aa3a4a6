// A pixel of a picture. A set of points is one bit for each of the pixel's 32 samples, so the algebra of regions is
// exact, and shapes that abut leave no seam.

flat in vec2 corner;
flat in vec4 contents;  // A plain tile's colour; or where in `code` its regions start and end.

out vec4 color;

#if defined(PLAIN)

void main() { color = contents; }

#elif defined(PASTED)

uniform sampler2D drawn;

void main() { color = texelFetch(drawn, ivec2(gl_FragCoord.xy), 0); }

#else

// The regions, topmost first, in pairs of texels. Each has a head, and then its instructions:
//     head          (premultiplied colour)  (the region's length in texels, 0, 0, 0)
//     instruction   (a, b, c, d)            (e, low, high, action)
// An instruction's shape is the points with a x^2 + b y^2 + c x + d y + e <= 0 and low <= y < high.
uniform samplerBuffer code;

const int push = 0;
const int unite = 1;
const int intersect = 2;
const int popped = 4;  // Added to an action that takes the top of the stack in place of a shape.

const vec4 four = vec4(0.0, 1.0, 2.0, 3.0);

// Sample i is in row i of 32. Steps of the golden ratio spread them across, and line few of them up at any slope.
vec4 sample_x(int group) { return fract(0.3 + 0.618034 * (four + float(4 * group))); }
vec4 sample_y(int group) { return (four + float(4 * group) + 0.5) / 32.0; }
uvec4 sample_bits(int group) { return uvec4(1u, 2u, 4u, 8u) << uint(4 * group); }

uint samples_above(float level) {
    float row = ceil(32.0 * level - 0.5);
    return row >= 32.0 ? 0u : ~0u << uint(max(row, 0.0));
}

uint samples_within(vec4 terms, vec3 rest, vec2 pixel) {
    float at_pixel = dot(terms.xy * pixel + terms.zw, pixel) + rest.x;
    vec2 slope = 2.0 * terms.xy * pixel + terms.zw;
    uvec4 bits = uvec4(0u);
    for (int group = 0; group < 8; ++group) {
        vec4 x = sample_x(group);
        vec4 y = sample_y(group);
        vec4 value = at_pixel + (terms.x * x + slope.x) * x + (terms.y * y + slope.y) * y;
        bits |= sample_bits(group) * uvec4(lessThanEqual(value, vec4(0.0)));
    }
    return (bits.x | bits.y | bits.z | bits.w) & samples_above(rest.y - pixel.y) & ~samples_above(rest.z - pixel.y);
}

// With no instructions, all of them.
uint samples_of_region(int start, int end, vec2 pixel) {
    uint stack[32];  // The larger operand comes first, so n shapes need only log2(n) of these.
    int depth = 0;
    uint held = ~0u;
    for (int at = start; at < end; at += 2) {
        vec4 rest = texelFetch(code, at + 1);
        int action = int(rest.w);
        uint operand = action >= popped ? stack[--depth] : samples_within(texelFetch(code, at), rest.xyz, pixel);
        action &= popped - 1;
        if (action == push) stack[depth++] = held;
        held = action == push        ? operand
               : action == unite     ? held | operand
               : action == intersect ? held & operand
                                     : held ^ operand;
    }
    return held;
}

void main() {
    vec2 pixel = floor(gl_FragCoord.xy) - corner;
    vec4 clearness[8];  // How much of what is painted next shows at each sample.
    for (int group = 0; group < 8; ++group) clearness[group] = vec4(1.0);

    color = vec4(0.0);
    for (int head = int(contents.x); head < int(contents.y);) {
        vec4 paint = texelFetch(code, head);
        int end = head + int(texelFetch(code, head + 1).x);
        uint inside = samples_of_region(head + 2, end, pixel);
        vec4 sum = vec4(0.0);
        for (int group = 0; group < 8; ++group) {
            vec4 shown = clearness[group] * vec4(notEqual(sample_bits(group) & inside, uvec4(0u)));
            clearness[group] -= paint.a * shown;
            sum += shown;
        }
        color += paint * dot(sum, vec4(1.0 / 32.0));
        head = end;
    }
}

#endif
