/* Writes to the terminal without blocking, and queues what it does not take at once. The state is
 * global so that a signal handler can restore the terminal. */
#ifndef TERM_OUTPUT_H
#define TERM_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>

void output_open(void);
void output_close(void);

/* Raises SIGHUP if the terminal is gone. The queue has no limit: while it holds anything, send only
 * what cannot wait. */
void output_send(const char *bytes, size_t length);
void output_send_text(const char *text);
bool output_is_queued(void);
/* Sends more of the queue. Call it when standard output is writable. */
void output_resume(void);

/* These two are safe in a signal handler. */

/* Sends the queue and then the text. Gives up, and is false, once the terminal has taken nothing
 * for a second. */
bool output_flush(const char *text);
/* Drops what is queued, here and in the terminal driver. That may cut an escape sequence short. */
void output_discard(void);

#endif
