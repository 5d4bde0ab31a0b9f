/* What kind of terminal this is: guessed from the environment, and corrected by its replies. The
 * first frame waits for none of them. This file has no I/O. */
#ifndef TERM_TERMINAL_TYPE_H
#define TERM_TERMINAL_TYPE_H

#include "draw/depth.h"
#include "term/input.h"

enum { TERMINAL_CONTROL_BYTES = 160 };

typedef struct {
    Depth depth;
    Depth depth_max;       /* whatever it replies */
    bool has_blocks;       /* and they are one column wide */
    bool erases_in_colour; /* rather than in its own background */
    bool is_ansi;          /* it may be sent private modes and queries */
    bool is_modern;        /* it moves to a column by number, and wraps only when it must */
    bool asks_identity, asks_width; /* until it has replied */
    int width_replies_due;
    char enter[TERMINAL_CONTROL_BYTES], leave[TERMINAL_CONTROL_BYTES];
} TerminalType;

typedef struct {
    const char *term;
    const char *colorterm; /* or NULL */
    bool in_screen;        /* STY is set */

    /* From the terminfo entry for TERM. The rest count only if there is one. */
    bool has_entry;
    int colours;
    bool erases_in_colour, is_ansi, is_modern;
} TerminalClues;

/* Leaves `enter` and `leave` empty. */
TerminalType terminal_type_guess(const TerminalClues *clues);
Depth terminal_type_depth_of(int colours);
void terminal_type_limit(TerminalType *type, Depth depth_max);

/* The queries that are still open, or "". One of them writes on the screen, so a whole frame must
 * follow; it is left out unless that frame `uses_blocks`. */
const char *terminal_type_queries(TerminalType *type, bool uses_blocks);
/* Whether the input replies to one of those. The link asks for positions too. */
bool terminal_type_awaits(const TerminalType *type, const Input *input);
/* Takes such a reply. Returns whether the picture may change. */
bool terminal_type_learn(TerminalType *type, const Input *reply);

#endif
