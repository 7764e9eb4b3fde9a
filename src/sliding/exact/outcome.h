// How a slice of searching to one bound ended.
#ifndef SLIDING_EXACT_OUTCOME_H
#define SLIDING_EXACT_OUTCOME_H

typedef enum {
    SEARCH_PAUSED,    // there is more to do; the search can be taken up again
    SEARCH_FOUND,     // there is an answer within the bound
    SEARCH_EXHAUSTED, // there is none
} search_outcome;

#endif
