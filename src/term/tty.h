/* Takes the terminal over and gives it back. The state here is the process's one terminal, and is
 * global so that a signal handler can restore it. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "term/display.h"

#define TTY_STATUS_QUERY "\033[5n"
#define TTY_POSITION_QUERY "\033[6n"
#define TTY_HOLD_PICTURE "\033[?2026h"
#define TTY_SHOW_PICTURE "\033[?2026l"

bool tty_is_present(void);
/* 80x24 if the terminal does not say. */
Size tty_size(void);
/* Seconds, from a clock that never jumps. */
double tty_now(void);

/* Raw input, the alternate screen, and mouse and focus reports; asks about the kitty protocol. Does
 * nothing if the program is ending. */
void tty_enter(const TerminalType *type);
void tty_use_kitty_keys(void);

/* Tells tty_leave() how many replies are on their way, and how long they may take. */
void tty_expect_replies(int count, double seconds);
/* Undoes it all, and swallows those replies so that none lands in the shell. Waits only briefly for
 * a terminal that is not reading. Safe in a signal handler, and when the terminal is not taken. */
void tty_leave(void);
/* Whether the terminal would not take even the bytes that tty_leave() last sent it. */
bool tty_is_stuck(void);

#endif
