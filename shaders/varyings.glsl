// What the two stages of a block's program agree on.

// Dividing by w costs a software renderer dearly, so a cabinet does not. Other parallel views and turned blocks have no
// need to either, but there an edge can be upright but for rounding, and Mesa clips such an edge wrongly if it is noperspective.
#ifdef DIVIDED
#define INTERPOLATED smooth
#else
#define INTERPOLATED noperspective
#endif
