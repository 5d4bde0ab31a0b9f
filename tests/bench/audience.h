/* Runs many commands at once, and measures what their terminals get.
 *
 * Each terminal is a process in a session of its own, as a visitor's sshd is. One reader for all
 * would get a single player's share of the processors, and starve. */
#ifndef BENCH_AUDIENCE_H
#define BENCH_AUDIENCE_H

#include <stdbool.h>

typedef struct {
    const char *command;
    bool steers;           /* it holds an arrow key, turns once a second and serves every two */
    bool has_narrow_court; /* so it turns before its paddle rests at a wall */
    bool shows_clock;      /* its top row has minutes and seconds of game time, as in 2:59 */
} Visitor;

/* What one visitor got. */
typedef struct {
    double frames_per_second;
    double longest_gap;       /* between frames, in seconds */
    double speed;             /* game time over real time, if it shows a clock */
    double processor_share;   /* of one core, taken by the command itself */
    double mean_wait;         /* for a processor, each time that a key or a timer wakes it */
    double private_megabytes; /* likewise */
} Visit;

/* Starts the visitors in order, and measures once all have a picture and the load has settled. Then
 * all leave together with Ctrl-C. Fills in a visit for each. */
void audience_measure(const Visitor *visitors, int count, Visit *visits);

#endif
