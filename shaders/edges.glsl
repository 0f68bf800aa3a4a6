// Wires, outlines and bevels. `uv` is a place on a face, and `pixel` is how much of the face a pixel spans.

uniform float edge_width;
uniform bool bevelled;

bool is_on_wire(vec2 uv, vec2 pixel) {
    return any(lessThan(min(uv, 1.0 - uv), max(vec2(edge_width), pixel)));
}

// How much rim there is from 0 to `t`, along a row of faces.
vec2 rim_up_to(vec2 t) {
    vec2 part = fract(t);
    return floor(t) * 2.0 * edge_width + min(part, edge_width) + max(part - 1.0 + edge_width, 0.0);
}

// The rim is averaged over the pixel, so that it fades rather than shimmers as faces shrink.
vec4 with_rim(vec4 color, vec2 uv, vec2 pixel) {
    pixel = max(pixel, 1e-4);
    vec2 inside = 1.0 - (rim_up_to(uv + 0.5 * pixel) - rim_up_to(uv - 0.5 * pixel)) / pixel;
    float rim = 1.0 - inside.x * inside.y;

    // A bevel's light and dark halves meet in mitres, on the diagonal.
    float light = rim * (bevelled ? 0.4 * clamp((1.0 - uv.x - uv.y) / length(pixel), -1.0, 1.0) : -0.6);
    return vec4(mix(color.rgb, vec3(light > 0.0 ? color.a : 0.0), abs(light)), color.a);
}
