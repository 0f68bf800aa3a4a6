// What grid.vert gives grid.frag. Each defines FLAT and SMOOTH as its own end of that.
//   ONE_STYLE   all the cells of a quad have one style, so the vertices find its sprite
//   CONVERGING  the view is a perspective, so each pixel has a scale of its own
//   WATERTIGHT  see grid.vert

#ifdef WATERTIGHT
FLAT vec4 x_from_pixel;  // The last part is where the quad begins.
FLAT vec4 y_from_pixel;
#else
SMOOTH vec2 part_of_quad;  // 0 to 1, from the top-left corner.
#endif
FLAT vec4 last_point_and_shade;  // In cells. The fourth part is 1 on a side, and else 0.
FLAT ivec2 cell_rows;            // Where the first begins, and their length.
#ifndef CONVERGING
FLAT vec2 quad_frames_per_pixel;
#endif
#ifdef ONE_STYLE
FLAT uvec4 quad_sprite;
#ifndef CONVERGING
FLAT ivec4 corner_and_size;
FLAT vec4 steps;
#endif
#endif
