/* What kind of terminal this is. */
#ifndef TERM_TERMINAL_TYPE_H
#define TERM_TERMINAL_TYPE_H

#include "draw/palette.h"

enum { TERMINAL_CONTROL_BYTES = 160 };

typedef struct {
    Depth depth;
    bool has_blocks; /* as far as its name tells */
    bool is_ansi;    /* it may be sent private modes and queries */
    bool is_modern;  /* it moves to a column by number, and wraps only when it must */
    char enter[TERMINAL_CONTROL_BYTES], leave[TERMINAL_CONTROL_BYTES];
} TerminalType;

#endif
