// The inner loop of the search with pattern databases: a depth-first search, a batch at a time.
//
// Nearly every table lookup misses the cache, and nearly every pruning decision would be
// mispredicted. So the search keeps a pile of nodes that need nothing from their parents, takes a
// batch from the top, asks memory for all the children's entries, and only then reads them and
// sifts the children, without a branch. Any part of a pile can be handed to another thread.
#ifndef SLIDING_EXACT_IDA_PDB_H
#define SLIDING_EXACT_IDA_PDB_H

#include "sliding/pdb/symmetry.h"

enum {
    NODE_MOVES = 16,
    PILE_CAPACITY = 2048,
    DEEPEST = 200, // no bound may pass this, and no board of 16 cells comes near it
};

// From the lowest byte up: each pattern's distance, and then how many more moves away from the goal
// the bound allows. It is negative when the node is past the bound.
typedef int32_t estimate;

typedef struct {
    uint64_t board[MOST_VIEWS];
    estimate estimate[MOST_VIEWS];
    uint32_t path;   // the first NODE_MOVES moves from the root, the first in the lowest two bits
    uint16_t filter; // the state of MOVE_FILTER
    uint8_t blank;   // in the frame
    uint8_t depth;
} node;

// What all the nodes of a search have in common. Read-only once set up.
typedef struct {
    int view_count;
    view views[MOST_VIEWS];
    int start_blank, start_filter;
    int8_t neighbour[PATTERN_CELLS][MOVE_COUNT]; // -1 off the board
    uint8_t moves_on_board[PATTERN_CELLS];       // a bit for each
    bool modern_cpu;
} terrain;

typedef struct {
    int size;
    int64_t expanded; // nodes, since the pile was made
    node nodes[PILE_CAPACITY];
} pile;

// False if the pair's entries are not those of a database.
bool terrain_set_up(terrain *ground, const pattern_pair *pair, const canonical_board *board);
int terrain_lower_bound(const terrain *ground);
// The start, for a search to `bound`: the terrain's lower bound, or an even number of moves more.
node terrain_root(const terrain *ground, int bound);
// The move must be on the board, and within the bound.
node node_after(const terrain *ground, const node *parent, int move);

// Expands nodes for about a tenth of a millisecond, or until the pile is empty, or until it meets
// the goal, which it then copies to `found`. The root itself is not tested.
bool pile_search(pile *work, const terrain *ground, node *found);
// Moves every other node to an empty pile, so that both have a like mix of depths.
void pile_split(pile *work, pile *empty);

#endif
