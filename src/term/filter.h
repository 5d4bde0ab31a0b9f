/* Says what curses says, in fewer bytes.
 *
 * curses sets both colours whenever either changes, resets them after every frame, and names the
 * row in most cursor movements. Together that is most of a frame. Here a colour is sent only just
 * before something is drawn in it, and a row only when it changes. Two colours that
 * change places are sent as reverse video.
 *
 * Under our own description curses names pairs, and their colours are written here. CSI number p
 * picks one in a bank, CSI bit q sets a bit of the bank, and a reset goes back to pair 0. */
#ifndef TERM_FILTER_H
#define TERM_FILTER_H

#include <stdbool.h>
#include <stddef.h>

#include "draw/depth.h"
#include "term/pairs.h"

enum { FILTER_TEXT, FILTER_GROUND, FILTER_LAYERS, FILTER_CODE_BYTES = sizeof "38;2;255;255;255" };

/* Pair 0 is in none: the pair called N in bank B is B * FILTER_BANK_PAIRS + N, with N from 1. */
enum { FILTER_BANK_PAIRS = 32766, FILTER_BANK_BITS = 5 };

/* Set the first two and zero the rest, and again whenever something else has written to the
 * terminal. Reverse video must then be off. */
typedef struct {
    const PairTable *pairs; /* NULL if curses names the colours itself */
    Depth depth;            /* of those pairs */

    int bank, pair_in_bank;
    bool pair_is_new; /* and not yet among the wanted colours */
    /* Each colour is kept as its SGR parameters, such as "38;5;231"; "" where it is not known. */
    char wanted[FILTER_LAYERS][FILTER_CODE_BYTES];
    char shown[FILTER_LAYERS][FILTER_CODE_BYTES];
    bool is_reversed; /* `shown` is then what is seen, not what was sent */
    int row;          /* the cursor's, from 1; 0 where it is not known */
} OutputFilter;

/* The room that the output needs, for so many bytes of input. */
size_t filter_room(const OutputFilter *filter, size_t length);

/* `in` holds whole sequences and uses no attribute but colour. Returns the length of `out`. */
size_t filter_output(OutputFilter *filter, const char *in, size_t length, char *out);

#endif
