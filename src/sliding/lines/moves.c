// Merging runs of moves.
#include "sliding/lines/moves.h"

#include <stdlib.h>

int line_moves_merge(char *moves, int length) {
    int kept = 0;
    for (int i = 0; i < length; i++) {
        int direction = line_move_direction(moves[i]), tiles = line_move_tiles(moves[i]);
        int last = kept ? line_move_direction(moves[kept - 1]) : -1;
        if (last == direction)
            tiles += line_move_tiles(moves[--kept]);
        else if (last == move_reverse(direction))
            tiles -= line_move_tiles(moves[--kept]);
        if (tiles)
            moves[kept++] = line_move(tiles > 0 ? direction : move_reverse(direction), abs(tiles));
    }
    return kept;
}

int line_moves_from_letters(char *moves, int length) {
    for (int i = 0; i < length; i++)
        moves[i] = line_move(move_of_letter(moves[i]), 1);
    return line_moves_merge(moves, length);
}
