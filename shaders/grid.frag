// Finds which cell of a merged quad the pixel is in, then that cell's style, then the style's sprite.
#include "face.glsl"
#define FLAT flat in
#define SMOOTH INTERPOLATED in
#include "grid_varyings.glsl"

uniform usamplerBuffer sprites;
uniform usamplerBuffer details;  // A word for each cell: see ChunkMesh.
uniform float occlusion;         // For each block that closes in a corner.

void main() {
    vec2 last_point = last_point_and_shade.xy;
#ifdef WATERTIGHT
    vec3 pixel = vec3(gl_FragCoord.xy, 1.0);
    vec2 in_plane = vec2(dot(x_from_pixel.xyz, pixel), dot(y_from_pixel.xyz, pixel));
    vec2 start = vec2(x_from_pixel.w, y_from_pixel.w);
    vec2 part_of_quad = (in_plane - start) / last_point;
#endif
    vec2 inside = clamp(part_of_quad, 0.0, 1.0) * last_point;  // Snapped vertices reach a little outside.
    ivec2 cell = ivec2(inside);
    uint word = texelFetch(details, cell_rows.x + cell.y * cell_rows.y + cell.x).x;

    Spot spot;
    spot.uv = inside - vec2(cell);
    spot.to_edge = min(inside, last_point - inside);
    spot.is_side = last_point_and_shade.w != 0.0;
    spot.shade = last_point_and_shade.z;
    spot.style = word;
#ifdef OCCLUDED
    spot.style &= 0xFFFFFFu;
    vec4 corners = vec4(ivec4(uvec4(word) >> uvec4(24, 26, 28, 30)) & 3);
    vec2 edges = mix(corners.xz, corners.yw, spot.uv.x);
    spot.shade *= 1.0 - occlusion * mix(edges.x, edges.y, spot.uv.y);
#endif
#ifdef ONE_STYLE
    spot.sprite = quad_sprite;
#else
    spot.sprite = texelFetch(sprites, int(spot.style));
#endif
#ifdef CONVERGING
    spot.frames_per_pixel = frames_per_pixel_at(part_of_quad * last_point);
#else
    spot.frames_per_pixel = quad_frames_per_pixel;
#endif
#if defined(ONE_STYLE) && !defined(CONVERGING)
    spot.sampling = Sampling(corner_and_size.xy, vec2(corner_and_size.zw), steps);
#else
    spot.sampling = sampling_of(spot.sprite, spot.frames_per_pixel);
#endif
    paint(spot);
#ifdef WATERTIGHT
    if (any(lessThan(in_plane, start)) || any(greaterThanEqual(in_plane, start + ceil(last_point)))) color = vec4(0.0);
#endif
}
