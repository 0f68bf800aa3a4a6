// The cabinet projection and the camera. Points are relative to `origin`, a whole point near the middle of the view,
// so that floats are as exact far from zero as near it.

uniform ivec3 origin;
uniform vec2 recession;  // How far a point moves in the picture as it recedes by one.
uniform vec3 scale;      // From the picture, and from z, to clip space.
uniform vec2 offset;
uniform vec2 facing;     // The sides that show: +1 for right or top, -1 for left or bottom.
uniform vec3 shades;     // By face.
uniform float back_lift; // How far the back edge of a side comes forward in the depth test.

const int face_front = 0;
const int face_side_x = 1;
const int face_side_y = 2;

// `nearer` changes only what the depth test sees.
vec4 to_clip(vec3 point, float nearer) {
    return vec4(vec3(point.xy - point.z * recession, point.z + nearer) * scale + vec3(offset, 0.0), 1.0);
}

// Where a point of the two sides that show lies in their frames, `depth` (0 to 1) behind the front: x across the left
// or right side, y down the top or bottom. It is as if the cube were unfolded round its front.
vec2 unfolded(float depth) {
    return vec2(facing.x > 0.0 ? depth : 1.0 - depth, facing.y > 0.0 ? 1.0 - depth : depth);
}
