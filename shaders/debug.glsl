// The debug views, numbered as DebugView is. Each replaces the colour that `paint` gave.

const int view_quads = 1;
const int view_chunks = 2;

flat in uint debug_id;  // Of the quad, or of the chunk; 0 for all loose blocks in the view of chunks.

// `to_edge` is in pixels.
void paint_debug_view(vec2 to_edge, float shade) {
    vec3 own = debug_id == 0u ? vec3(1.0) : 0.25 + 0.75 * unpack_color(debug_id * 2654435761u >> 8).rgb;
    if (DEBUG_VIEW == view_quads) color = vec4(own * min(shade, 1.0) * (min(to_edge.x, to_edge.y) < 1.0 ? 0.3 : 1.0), 1.0);
    else if (DEBUG_VIEW == view_chunks) color = vec4(mix(own * min(shade, 1.0), color.rgb, 0.2), 1.0);
    else color = vec4(0.3, 0.11, 0.04, 0.0);  // Added up: dark red, orange, yellow, white.
}
