/* Decides when the link to the terminal can take another frame.
 *
 * SSH buffers a megabyte and shows none of it, so a program that just writes falls seconds behind.
 * A status query after a frame is answered once the frame has arrived. From the replies come the
 * round trip and the time that a byte takes, and from those the moment when the link will be free.
 * Frames wait for that moment; the game does not. This file has no I/O and no clock. */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include <stdbool.h>
#include <stddef.h>

enum { LINK_QUERIES_MAX = 64 };

typedef struct {
    double sent;
    double bytes;    /* since the query before */
    bool calibrates; /* it went alone into an empty link, so it times the bare round trip */
} Query;

typedef struct {
    bool remote;
    double opened;

    Query queries[LINK_QUERIES_MAX]; /* unanswered, oldest first */
    int count;
    double unqueried_bytes, last_query;
    int replies; /* stops counting at a few */
    int misses;  /* times in a row that waiting for a reply was given up */
    double last_reply;

    double round_trip;
    double calibrated; /* when */
    bool held_back;    /* since then */
    int lag_ticks;

    double busy_seconds, carried_bytes; /* fading sums, whose ratio is the time that a byte takes */
    double blind_bytes;                 /* sent before the first reply */

    double typical_frame;  /* bytes, with effects */
    unsigned slow_replies; /* a bit for each of the last four */
    bool lean;             /* effects cost more than the link can carry */
    double last_strained, patience;
} Link;

/* `remote` says that the link is known to be SSH. */
Link link_new(bool remote, double now);

/* The earliest time for the next frame. It may be in the past. */
double link_ready_at(Link *link, double now);
/* Records a frame, and returns whether a query must go with it. */
bool link_send_frame(Link *link, size_t bytes, double now);
/* Returns whether a query must go now, by itself; and records it. */
bool link_send_lone_query(Link *link, double now);
void link_replied(Link *link, double now);

/* How long to wait at most, before leaving, for the replies that are still to come. */
double link_drain_seconds(const Link *link);
void link_forget_queries(Link *link);

#endif
