// Finds which cell of a merged quad the pixel is in, then that cell's style, then the style's sprite.

#include "face.glsl"

uniform usamplerBuffer sprites;
uniform usamplerBuffer details;  // A word for each cell: see ChunkMesh.
uniform float occlusion;         // For each block that closes in a corner.

#ifdef WATERTIGHT
flat in vec4 x_from_pixel;
flat in vec4 y_from_pixel;
#else
INTERPOLATED in vec2 surface;
#endif
flat in vec4 last_point_and_shade;
flat in ivec2 cell_rows;

void main() {
    vec2 last_point = last_point_and_shade.xy;
#ifdef WATERTIGHT
    vec3 pixel = vec3(gl_FragCoord.xy, 1.0);
    vec2 in_plane = vec2(dot(x_from_pixel.xyz, pixel), dot(y_from_pixel.xyz, pixel));
    vec2 start = vec2(x_from_pixel.w, y_from_pixel.w);
    vec2 surface = in_plane - start;
#endif
    vec2 inside = clamp(surface, vec2(0.0), last_point);  // Snapped vertices reach a little outside.
    ivec2 cell = ivec2(inside);
    vec2 uv = inside - vec2(cell);
    uint style = texelFetch(details, cell_rows.x + cell.y * cell_rows.y + cell.x).x;
    float shade = last_point_and_shade.z;
#ifdef OCCLUDED
    vec4 corners = vec4(ivec4(uvec4(style) >> uvec4(24, 26, 28, 30)) & 3);
    vec2 edges = mix(corners.xz, corners.yw, uv.x);
    shade *= 1.0 - occlusion * mix(edges.x, edges.y, uv.y);
    style &= 0xFFFFFFu;
#endif
    paint(style, texelFetch(sprites, int(style)), uv, surface, last_point, last_point_and_shade.w != 0.0, shade);
#ifdef WATERTIGHT
    if (any(lessThan(in_plane, start)) || any(greaterThanEqual(in_plane, start + ceil(last_point)))) color = vec4(0.0);
#endif
}
