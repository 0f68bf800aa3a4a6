// What the two stages of a block's program agree on.

// Dividing by w costs a software renderer dearly, so a cabinet does not. An isometric has no need to either, but there
// a quad's diagonal can be upright but for rounding, and Mesa clips such an edge wrongly if it is noperspective.
#ifdef DIVIDED
#define INTERPOLATED smooth
#else
#define INTERPOLATED noperspective
#endif

const int face_front = 0;
const int face_side_x = 1;
const int face_side_y = 2;
