/* A game that sends its frames through the link model and a simulated SSH connection. Time jumps
 * from one event to the next. */
#ifndef SUPPORT_WIRE_H
#define SUPPORT_WIRE_H

#include "core/rng.h"
#include "term/link.h"

enum { WIRE_REPLIES_MAX = 256 };

typedef struct {
    double bytes_per_second, round_trip;
    double jitter;         /* the most that is added to the round trip */
    bool wanders;          /* it changes gradually, and not from one reply to the next */
    double merge_interval; /* replies come in bunches this far apart */
} Network;

/* The mean bytes of a frame at each level. A whole frame is far larger. */
typedef struct {
    double frame_bytes[PICTURE_LEVEL_COUNT];
} Scenery;

/* A test may change any of the first group at any time. */
typedef struct {
    Network network;
    Scenery scenery;
    PictureLevel richest;
    int replies_to_lose; /* negative for all */
    bool merges_first_query;
    bool is_resting;
    double blocked_until;

    Link link;
    Rng rng;
    double now, next_tick, busy_until, lateness;
    bool wants_frame, has_drawn;
    PictureLevel drawn;
    struct {
        double time;
        QueryKind kind;
    } replies[WIRE_REPLIES_MAX];
    int sent, heard;
} Wire;

typedef struct {
    int frames, queries, wake_ups;
    int level_changes, stalls;
    double stalled_seconds;
    double mean_backlog, worst_backlog; /* seconds that a frame spent behind others */
} Traffic;

Wire wire_new(Network network, Scenery scenery, uint64_t seed);
Traffic wire_play(Wire *wire, double seconds);

#endif
