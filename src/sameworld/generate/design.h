// Making a level that is a picture.
#ifndef SAMEWORLD_GENERATE_DESIGN_H
#define SAMEWORLD_GENERATE_DESIGN_H

#include "sameworld/sameworld.h"

// For a valid recipe that has any of the picture's fields. As sameworld_generate_level, and the
// length is proven.
void design_level(const pz_level_recipe *recipe, pz_budget *budget, pz_level *level,
                  sameworld_answer *answer);

#endif
