// Refuses to generate, until the libraries define these themselves.
#include <puzzled/sameworld.h>
#include <puzzled/sliding.h>
#include <stdlib.h>

#define WEAK __attribute__((weak))
static const pz_fault NOT_BUILT = {.detail = "Generation is not built yet."};

WEAK bool pz_sliding_validate_recipe(const pz_sliding_recipe *recipe, pz_fault *fault) {
    (void)recipe, *fault = NOT_BUILT;
    return false;
}

WEAK bool pz_sameworld_validate_recipe(const pz_sameworld_recipe *recipe, pz_fault *fault) {
    (void)recipe, *fault = NOT_BUILT;
    return false;
}

WEAK void pz_sliding_generate(pz_sliding *solver, const pz_sliding_recipe *recipe,
                              pz_budget *budget, uint16_t *board, pz_verdict *verdict) {
    (void)solver, (void)recipe, (void)budget, (void)board, (void)verdict, abort();
}

WEAK void pz_sameworld_generate(const pz_sameworld_recipe *recipe, pz_budget *budget,
                                pz_sameworld_level *level, pz_verdict *verdict) {
    (void)recipe, (void)budget, (void)level, (void)verdict, abort();
}
