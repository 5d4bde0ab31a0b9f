/* Where curses thinks that the terminal is: one end of a socket, whose other end we read.
 *
 * curses writes only to a descriptor, and a file would count against the limit on file sizes. But
 * nobody reads while curses writes, so it must never be given more to say than the socket holds. */
#ifndef TERM_SINK_H
#define TERM_SINK_H

#include <stdbool.h>
#include <stdio.h>

#include "base/error.h"

typedef struct {
    FILE *file;
    int reading_fd;
    size_t capacity; /* the bytes that may be written between two calls of sink_take() */
    char *bytes;
} Sink;

bool sink_open(Sink *sink, size_t capacity_min, Error *error);
void sink_close(Sink *sink);
/* Moves all that has been written into `bytes`, and returns how much that is. */
size_t sink_take(Sink *sink);

#endif
