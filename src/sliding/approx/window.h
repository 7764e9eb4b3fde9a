// A part of a large area, solved as a puzzle of its own.
//
// A window is some outer lines of the open area, whose tiles are its natives, and a margin inside
// them. Once the natives and the blank are in it, its other tiles are lent goals in the margin.
#ifndef SLIDING_APPROX_WINDOW_H
#define SLIDING_APPROX_WINDOW_H

#include "sliding/approx/partial.h"

typedef struct {
    line edge;
    area natives, whole, margin;

    // While it is entered: what the draft was before.
    area outside;
    int true_home;
    uint16_t true_name[PZ_MAX_CELLS]; // by the name lent
} window;

// The first `lines` lines from the open area's next edge, or as many as come before the blank's
// goal; then `margin` more. The margin must be two lines or more, and the area must have them all.
void window_choose(window *part, const draft *work, int lines, int margin);

// Of the natives outside the window, the spot of the nearest to the blank. With none, the blank's
// own if that is outside; otherwise -1.
int window_straggler(const window *part, const draft *work);

// Makes the window the draft's open area, with a goal that can be reached. It must have no
// straggler.
void window_enter(window *part, draft *work);
// Takes back the names lent, and closes the natives' lines. The window must have been solved.
void window_leave(const window *part, draft *work);

#endif
