// With FLAT, one colour; with WASH, gradients; with IMAGE, a texture; otherwise rounded boxes and glyphs. A software
// renderer pays for every branch on every pixel, so they are separate programs. Colours are premultiplied.

noperspective in vec2 v_local;
noperspective in vec4 v_color;
flat in vec4 v_parameters;
flat in float v_sharpness;

out vec4 o_color;

#ifdef WASH

vec4 paint() {
    float weight = max(1.0 - dot(v_local, v_local), 0.0);
    return mix(v_parameters, v_color, weight * weight);
}

#elif defined(IMAGE)

uniform sampler2D u_image;

vec4 paint() {
    vec2 size = v_parameters.xy;
    vec2 sharpness = v_parameters.zw;
    if (sharpness.x == 0.0) return v_color * texelFetch(u_image, ivec2(clamp(v_local, vec2(0.0), size - 1.0)), 0);
    vec2 edge = floor(v_local + 0.5);
    vec2 texel = clamp(edge + clamp((v_local - edge) * sharpness, -0.5, 0.5), vec2(0.5), size - 0.5);
    return v_color * textureGrad(u_image, texel / size, dFdx(v_local) / size, dFdy(v_local) / size);
}

#else

uniform sampler2D u_glyphs;

float box_coverage(vec2 half_size, float radius, float band) {
    vec2 past = abs(v_local) - half_size + radius;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
    vec2 edges = clamp(0.5 - vec2(outside, outside + band) * v_sharpness, 0.0, 1.0);
    if (v_sharpness < 1.0) edges *= edges * (3.0 - 2.0 * edges);
    return edges.x - edges.y;
}

vec4 paint() {
    if (v_sharpness == 0.0) return v_color * textureLod(u_glyphs, v_local, 0.0).r;
    return v_color * box_coverage(v_parameters.xy, v_parameters.z, v_parameters.w);
}

#endif

void main() {
#ifdef FLAT
    o_color = v_parameters;
#else
    // Less than half a step each way, so it breaks up bands and leaves exact colours exact. The slopes are those of
    // the R2 sequence, whose pattern is too even to see.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    o_color = paint() + dither * (0.96 / 255.0);
#endif
}
