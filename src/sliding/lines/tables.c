// Which patterns the table file has, one after another.
#include "sliding/lines/tables.h"

#include "sliding/lines/exact/build.h"

// The file's format rests on these: other patterns need a file of another name.
//
// Compact kinds give the greatest distances, and tables that divide the tiles differently prune
// different boards. Each row of the goal is quoted apart; the blank's has three tiles.
static const line_pattern PATTERNS[] = {
    // clang-format off
    {4, 4, 0, "aab" "aabb" "ccdd" "ccdd"},
    {4, 4, 0, "aaa" "bacc" "bbcd" "bddd"},
    {4, 4, 0, "abb" "aabb" "accd" "cddd"},
    {4, 4, 0, "aaa" "bbbc" "bdcc" "dddc"},
    {4, 4, 0, "abb" "aacb" "accb" "dddd"},
    {4, 4, 1, "aabb" "aab" "ccdd" "ccdd"},
    {4, 4, 1, "aaac" "bac" "bbcd" "bddd"},
    {4, 4, 1, "abbb" "aab" "accd" "cddd"},
    {4, 4, 1, "aaaa" "bbc" "bdcc" "dddc"},
    // clang-format on
};
enum { PATTERN_COUNT = sizeof PATTERNS / sizeof *PATTERNS };

table_label line_tables_label(void) {
    table_label label = {"4x4-lines.table", .fields = {4, 4, PATTERN_COUNT}};
    for (int i = 0; i < PATTERN_COUNT; i++)
        label.bytes += line_pattern_bytes(&PATTERNS[i]);
    return label;
}

typedef struct {
    pz_progress *progress;
    void *context;
    int built;
} overall_progress;

static void report(void *context, double done) {
    const overall_progress *overall = context;
    if (overall->progress)
        overall->progress(overall->context, "4x4, whole lines",
                          (overall->built + done) / PATTERN_COUNT);
}

bool line_tables_build(uint8_t *entries, pz_budget *budget, pz_progress *progress, void *context) {
    for (overall_progress overall = {progress, context, 0}; overall.built < PATTERN_COUNT;
         overall.built++) {
        const line_pattern *pattern = &PATTERNS[overall.built];
        line_pdb *table = line_pdb_index(pattern, &budget->lease);
        bool built = table && line_pdb_build(table, entries, budget, report, &overall);
        pz_lease_give(&budget->lease, table);
        if (!built) return false;
        entries += line_pattern_bytes(pattern);
    }
    return true;
}

bool line_tables_open(line_tables *tables, const uint8_t *entries, pz_lease *lease) {
    line_tables opened = {0};
    for (const line_pattern *pattern = PATTERNS; pattern < PATTERNS + PATTERN_COUNT; pattern++) {
        line_pdb *table = line_pdb_index(pattern, lease);
        if (!table) {
            for (int row = 0; row < LINE_TABLES_GOAL_ROWS; row++)
                line_pdb_set_give(&opened.by_goal_row[row], lease);
            return false;
        }
        table->entries = entries;
        entries += line_pattern_bytes(pattern);
        line_pdb_set *set = &opened.by_goal_row[pattern->goal_row];
        set->tables[set->count++] = table;
    }
    *tables = opened;
    return true;
}
