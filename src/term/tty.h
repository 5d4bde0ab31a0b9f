/* Takes the terminal over and gives it back. The state here is the process's one terminal, and is
 * global so that a signal handler can restore it. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "term/display.h"

#define TTY_STATUS_QUERY "\033[5n"

bool tty_is_present(void);
/* False if the terminal does not say. */
bool tty_size(int *columns, int *rows);
/* Seconds, from a clock that never jumps. */
double tty_now(void);

/* Raw input, the alternate screen, and mouse and focus reports; asks about the kitty protocol. Does
 * nothing if the program is ending. */
void tty_enter(const TerminalType *type);
void tty_report_releases(void);

/* Tells tty_leave() how many replies are on their way, and how long they may take. */
void tty_expect_replies(int count, double seconds);
/* Undoes it all, and swallows those replies so that none lands in the shell. Safe in a signal
 * handler, and when the terminal is not taken. */
void tty_leave(void);

/* False if the terminal is gone, or if it is not reading and the program has been told to end. */
bool tty_write(const char *bytes, size_t length);

#endif
