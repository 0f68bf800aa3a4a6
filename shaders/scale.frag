// Copies each pixel of a texture to the same place, times a factor.

uniform sampler2D source;
uniform float factor;

out vec4 color;

void main() {
    color = factor * texelFetch(source, ivec2(gl_FragCoord.xy), 0);
}
