// Reading a result.
#include "library/call.h"

// ---- The verdict ----

pz_status pz_result_status(const pz_result *result) {
    return result->verdict->status;
}

int pz_result_length(const pz_result *result) {
    return result->verdict->length;
}

int pz_result_lower_bound(const pz_result *result) {
    return result->verdict->status == PZ_UNSOLVABLE ? -1 : result->verdict->lower_bound;
}

pz_limit pz_result_limit(const pz_result *result) {
    return result->verdict->limit;
}

const char *pz_result_reason_code(const pz_result *result) {
    return result->verdict->status == PZ_UNSOLVABLE ? result->verdict->reason_code : NULL;
}

const char *pz_result_reason(const pz_result *result) {
    return result->verdict->status == PZ_UNSOLVABLE ? result->verdict->reason : NULL;
}

const pz_cell *pz_result_cell(const pz_result *result) {
    return result->verdict->has_cell ? &result->verdict->cell : NULL;
}

// ---- Answers ----

static bool is_solved_by(const pz_result *result, const pz_verdict *verdict) {
    return result->verdict == verdict && verdict->status == PZ_SOLVED;
}

const pz_moves *pz_result_moves(const pz_result *result) {
    return is_solved_by(result, &result->sliding.verdict) ? &result->sliding.moves : NULL;
}

const pz_strokes *pz_result_strokes(const pz_result *result) {
    return is_solved_by(result, &result->sameworld.verdict) ? &result->sameworld.strokes : NULL;
}

const pz_moves *pz_result_tile_answers(const pz_result *result, int *count) {
    *count = result->sliding.answer_count;
    return result->sliding.answers;
}

const pz_strokes *pz_result_level_answers(const pz_result *result, int *count) {
    *count = result->sameworld.answer_count;
    return result->sameworld.answers;
}

const pz_repair *pz_result_repairs(const pz_result *result, int *count) {
    *count = result->sameworld.repair_count;
    return result->sameworld.repairs;
}

bool pz_result_complete(const pz_result *result) {
    return result->sliding.complete || result->sameworld.complete;
}

int pz_result_keep(const pz_result *result) {
    return result->sameworld.keep;
}

pz_status pz_result_level_status(const pz_result *result) {
    return result->sameworld.keep >= 0 ? result->sameworld.level_status : PZ_TIMEOUT;
}

// ---- Boards ----

const uint16_t *pz_result_tiles(const pz_result *result) {
    return result->has_tiles ? result->tiles : NULL;
}

const int8_t *pz_result_colors(const pz_result *result) {
    return result->has_colors ? result->colors : result->level.board;
}

const pz_level *pz_result_level(const pz_result *result) {
    return result->level.board ? &result->level : NULL;
}

// ---- Plays ----

pz_play_status pz_result_play_status(const pz_result *result) {
    return result->play.status;
}

int pz_result_illegal_step(const pz_result *result, const char **reason) {
    if (reason) *reason = result->play.status == PZ_ILLEGAL ? result->play.reason : NULL;
    return result->play.step;
}

const int *pz_result_remaining(const pz_result *result, int *count) {
    *count = result->grade.remaining ? result->grade.count : 0;
    return result->grade.remaining;
}

// ---- Statistics ----

int64_t pz_result_statistic(const pz_result *result, pz_statistic which) {
    switch (which) {
    case PZ_STATISTIC_NODES:
        return result->sliding.nodes + result->sameworld.nodes + result->grade.nodes;
    case PZ_STATISTIC_ELAPSED_NS:
        return result->elapsed;
    case PZ_STATISTIC_SERVED_NS:
        return result->served;
    }
    return -1;
}
