/* Says what curses says, in fewer bytes.
 *
 * curses sets both colours whenever either changes, resets them after every frame, and names the
 * row in most cursor movements. Together that is most of a frame. Here a colour is sent only just
 * before something is drawn in it, and a row only when it changes. */
#ifndef TERM_FILTER_H
#define TERM_FILTER_H

#include <stddef.h>

enum { FILTER_TEXT, FILTER_GROUND, FILTER_LAYERS, FILTER_CODE_BYTES = 12 };

/* Start from {0}, and again whenever something else has written to the terminal. */
typedef struct {
    /* Each colour is kept as its SGR parameters, such as "38;5;231"; "" where it is not known. */
    char wanted[FILTER_LAYERS][FILTER_CODE_BYTES];
    char shown[FILTER_LAYERS][FILTER_CODE_BYTES];
    int row; /* the cursor's, from 1; 0 where it is not known */
} OutputFilter;

/* How much longer the output can be than the input, through colours left over from before. */
enum { FILTER_SLACK_BYTES = 4 * FILTER_CODE_BYTES };

/* `in` holds whole sequences and uses no attribute but colour. Returns the length of `out`. */
size_t filter_output(OutputFilter *filter, const char *in, size_t length, char *out);

#endif
