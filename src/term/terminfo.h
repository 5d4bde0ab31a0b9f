/* Finds out what the terminal is, and starts curses on a description that suits it. */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include "base/error.h"
#include "term/curses.h"
#include "term/terminal_type.h"

typedef struct {
    SCREEN *screen;       /* NULL if no game could use this terminal */
    bool own_description; /* description.ti, rather than an entry from this machine */
} Curses;

Curses terminfo_start(FILE *sink, TerminalType *type, Error *error);

#endif
