/* Takes the needless colour changes out of what curses sends.
 *
 * curses sets both colours whenever either changes, and both again at the end of every frame. That
 * is most of a frame. Here a colour is sent only just before something is drawn in it. */
#ifndef TERM_THRIFT_H
#define TERM_THRIFT_H

#include <stddef.h>

enum { THRIFT_TEXT, THRIFT_GROUND, THRIFT_LAYERS, THRIFT_CODE_BYTES = 12 };

/* Each colour is kept as its SGR parameters, such as "38;5;231"; "" where it is not known. Start
 * from {0}, and again whenever something else has written to the terminal. */
typedef struct {
    char wanted[THRIFT_LAYERS][THRIFT_CODE_BYTES];
    char shown[THRIFT_LAYERS][THRIFT_CODE_BYTES];
} Thrift;

/* How much longer the output can be than the input, through colours left over from before. */
enum { THRIFT_SLACK_BYTES = 4 * THRIFT_CODE_BYTES };

/* `in` holds whole sequences. Returns the length of `out`. */
size_t thrift_filter(Thrift *thrift, const char *in, size_t length, char *out);

#endif
