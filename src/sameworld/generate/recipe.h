// What a recipe asks for, with its defaults.
#ifndef SAMEWORLD_GENERATE_RECIPE_H
#define SAMEWORLD_GENERATE_RECIPE_H

#include "sameworld/sameworld.h"

// Whether it has any field that makes the level a picture.
bool recipe_is_picture(const pz_level_recipe *recipe);
int recipe_strokes(const pz_level_recipe *recipe);
int recipe_starts(const pz_level_recipe *recipe);

#endif
