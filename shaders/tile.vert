// A tile of a picture, as two triangles.

uniform samplerBuffer tiles;  // Two texels each: its corners in pixels, and its contents.
uniform vec2 target;

flat out vec2 corner;
flat out vec4 contents;

void main() {
    int tile = gl_VertexID / 6;
    int vertex = gl_VertexID % 6;
    vec4 corners = texelFetch(tiles, 2 * tile);
    corner = corners.xy;
    contents = texelFetch(tiles, 2 * tile + 1);
    vec2 pixel = mix(corners.xy, corners.zw, bvec2(vertex & 1, vertex >= 2 && vertex <= 4));
    gl_Position = vec4(2.0 * pixel / target - 1.0, 0.0, 1.0);
}
