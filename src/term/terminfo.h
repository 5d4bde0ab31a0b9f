/* Chooses a terminfo entry, starts curses on it, and says what the terminal can do. */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include "base/error.h"
#include "term/curses.h"
#include "term/terminal_type.h"

SCREEN *terminfo_start(FILE *sink, TerminalType *type, Error *error);

#endif
