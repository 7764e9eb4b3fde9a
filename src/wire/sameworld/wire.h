// Requests and replies of The Same World. What a reader accepts has passed validation, and its
// arrays are held by the reader's lease.
#ifndef WIRE_SAMEWORLD_WIRE_H
#define WIRE_SAMEWORLD_WIRE_H

#include "sameworld/sameworld.h"
#include "wire/reader.h"

typedef struct {
    pz_level level;
    bool zero_as_colour; // the board has only 0 and 1, so the caller may think 0 is black
} sameworld_request;

bool read_sameworld_request(reader *in, sameworld_request *request);
bool read_sameworld_recipe(reader *in, pz_level_recipe *recipe);

void put_sameworld_answer(buffer *out, const sameworld_request *request,
                          const sameworld_answer *answer);
// A plain level, with a stroke for every start, as a request.
void put_sameworld_level(buffer *out, const pz_level *level);

#endif
