// Covers a viewport of one pixel, from just under a 256th of a pixel past its centre: see raster_step.hpp.
void main() {
    gl_Position = vec4((gl_VertexID & 1) == 0 ? 1.8 / 256.0 : 1.0, float(gl_VertexID & 2) - 1.0, 0.0, 1.0);
}
