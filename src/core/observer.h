// Watching a search as it goes.
#ifndef CORE_OBSERVER_H
#define CORE_OBSERVER_H

// When a search first has an answer, and whenever the length falls or the lower bound rises, it
// fills in its caller's answer as if it were stopping there, and calls `improved`. The call is made
// on the search's own thread with no lock held, and the answer is good only until it returns.
typedef struct {
    void (*improved)(void *context);
    void *context;
} observer;

#endif
