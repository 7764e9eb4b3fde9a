// The parts of a reply drawn for a person that are the same for every puzzle.
#ifndef WIRE_DRAWING_H
#define WIRE_DRAWING_H

#include "wire/verdict.h"

enum { SCREEN_WIDTH = 80 };

// Each of these writes whole lines. `unit` is what a length counts, such as "move".
void draw_verdict(buffer *out, const pz_verdict *verdict, const char *unit);
void draw_play(buffer *out, const play_verdict *verdict, const char *unit);
void draw_grade(buffer *out, const play_grade *grade, int steps);
void draw_answer_count(buffer *out, int count, bool complete);
void draw_reply_end(buffer *out, const envelope *envelope, int64_t nodes);

// Adds a word to the line, or begins a new line with it if the screen is too narrow.
__attribute__((format(printf, 2, 3))) void draw_word(buffer *out, const char *format, ...);

// Pictures of one size, set side by side as far as the screen allows.
typedef struct {
    int count, width, height;
    // Writes one line of a picture, of at most `width` characters of ASCII. Line 0 is its caption.
    void (*draw_line)(buffer *out, const void *context, int picture, int line);
    const void *context;
} gallery;

void draw_gallery(buffer *out, const gallery *pictures);

#endif
