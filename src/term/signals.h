/* Signals, noted by handlers and acted on by the loop. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

/* Call before starting curses, which then leaves the signals alone. `on_crash` must be safe in a
 * handler. Returns a descriptor that becomes readable when a signal has been noted. */
int signals_install(void (*on_crash)(void));
void signals_acknowledge(void);

/* Whether that signal has come since it was last taken. */
bool signals_take(int number);
/* The signal that has asked the program to end, or 0. */
int signals_ending(void);
/* Lets a signal do what it would have done with no handler. Returns if the program survives it. */
void signals_raise_default(int number);

#endif
