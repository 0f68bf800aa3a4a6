// Finds which cell of a merged quad the pixel is in, then that cell's style, then the style's sprite.

#include "face.glsl"
#ifdef DEBUG_VIEW
#include "debug.glsl"
#endif

uniform usamplerBuffer sprites;
uniform usamplerBuffer details;  // A style for each cell.

INTERPOLATED in vec2 surface;
flat in vec2 last_point;
flat in ivec2 cell_rows;
flat in int face;
flat in float shade;

void main() {
    vec2 inside = clamp(surface, vec2(0.0), last_point);  // Snapped vertices reach a little outside.
    ivec2 cell = ivec2(inside);
    uint style = texelFetch(details, cell_rows.x + cell.y * cell_rows.y + cell.x).x;
    paint(texelFetch(sprites, int(style)), inside - vec2(cell), surface, face, shade);
#ifdef DEBUG_VIEW
    paint_debug_view(surface, last_point, shade);
#endif
}
