/* The event loop: sleeps in poll() until a key, the timer or a signal, steps its client at 60 Hz,
 * and sends a frame whenever there is a new one and the link can take it. Output never blocks it.
 */
#ifndef TERM_LOOP_H
#define TERM_LOOP_H

#include "term/client.h"

typedef enum { LOOP_FINISHED, LOOP_IDLED_OUT, LOOP_UNUSABLE_TERMINAL } LoopEnd;

/* If a signal ended the loop, signals_ending() says which. */
LoopEnd loop_run(const LoopClient *client, Error *error);

#endif
