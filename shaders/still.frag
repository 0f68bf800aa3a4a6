// Shows the recorded picture of the grid (see still_picture.hpp).
//   REPAINTED  paints pixels afresh from their records; without it, their old colours are copied
//   DEEP       gives the pixels their depths too

#include "sprite.glsl"
#include "pixel_record.glsl"

uniform usamplerBuffer sprites;
uniform sampler2D colors;
uniform usampler2D pixel_records;
uniform sampler2D depths;
uniform ivec2 shift;
uniform vec2 depth_change;  // A factor, and what to add.
uniform int wanted;         // The flag of the records to paint.

out vec4 color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy) + shift;
#ifdef REPAINTED
    uvec4 record = texelFetch(pixel_records, pixel, 0);
    if ((record.x & uint(wanted)) == 0u) discard;
    uvec4 sprite = texelFetch(sprites, int(record.x & 0xFFFFFFu));
    vec2 uv = uv_of(record);
    vec2 frames_per_pixel = frames_per_pixel_of(record);
    color = finished(sprite, sample_frame(sampling_of(sprite, frames_per_pixel), uv), uv, frames_per_pixel, true, brightness_of(record));
#else
    color = texelFetch(colors, pixel, 0);
    if (color.a == 0.0) discard;
#endif
#ifdef DEEP
    gl_FragDepth = texelFetch(depths, pixel, 0).x * depth_change.x + depth_change.y;
#endif
}
