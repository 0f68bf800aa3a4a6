// The canvas's quads, in framebuffer pixels. See CanvasVertex.

layout(location = 0) in vec4 a_position_local;
layout(location = 1) in vec4 a_color;
layout(location = 2) in vec4 a_parameters;
layout(location = 3) in float a_softness;

uniform vec2 u_target;

noperspective out vec2 v_local;
noperspective out vec4 v_color;
flat out vec4 v_parameters;
flat out float v_sharpness;

void main() {
    gl_Position = vec4((a_position_local.xy / u_target * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    v_local = a_position_local.zw;
    v_color = a_color;
    v_parameters = a_parameters;
    v_sharpness = a_softness > 0.0 ? 1.0 / a_softness : 0.0;
}
