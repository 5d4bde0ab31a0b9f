/* Decides when the link to the terminal can take another frame, and notices when it stalls.
 *
 * SSH buffers a megabyte and shows none of it, so a program that just writes falls seconds behind.
 * A query after a frame is answered once the frame has arrived. The replies give the link's speed
 * (term/route.h), and so the moment when it will be free and the picture that it can carry
 * (term/budget.h). Frames wait for that moment; the game does not, unless the link stalls.
 *
 * Replies carry no number, so one that is lost would shift all the rest. Some queries are therefore
 * of a second kind, and a reply settles all that was asked before the oldest query of its own kind.
 *
 * This file has no I/O and no clock. */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include <stddef.h>

#include "term/budget.h"
#include "term/route.h"

enum { LINK_QUERIES_MAX = 96, LINK_PADDING_MAX = 32768 };

typedef enum { QUERY_NONE, QUERY_STATUS, QUERY_POSITION } QueryKind;

typedef struct {
    QueryKind kind;
    double sent;
    double bytes; /* of the write that it was in */
    bool is_lone; /* nothing went with it */
} Query;

typedef struct {
    QueryKind kind;
    size_t padding; /* NULs to send before it */
} LoneQuery;

typedef enum {
    LINK_OPENING,    /* no reply has come yet */
    LINK_FLOWING,    /* frames are paced */
    LINK_STALLED,    /* nothing goes until all that was sent is through */
    LINK_RECOVERING, /* it is, and one query times the empty link */
    LINK_SILENT,     /* the terminal does not answer, and is played on regardless */
} LinkState;

typedef struct {
    bool remote;
    bool host_is_busy; /* the caller keeps this up to date */
    LinkState state;
    Route route;
    Budget budget;
    int lag_ticks;

    Query queries[LINK_QUERIES_MAX]; /* unanswered, oldest first */
    int count;
    int status_run; /* queries since the last of the other kind */
    double unqueried_bytes;
    double last_query, last_reply;
    double last_padding, padded_seconds_per_byte; /* when, and the speed proven by then */
    double seen;         /* all that was sent up to this time has arrived */
    double give_up_time; /* unless a reply comes first */
} Link;

/* `remote` says that the link is known to be SSH. */
Link link_new(bool remote);

/* Call this first at each moment. Returns a query that must go now, by itself, and records it. */
LoneQuery link_tend(Link *link, double now);
/* When to call it again at the latest; HUGE_VAL if all has been answered. */
double link_next_tending(const Link *link);
/* The earliest time for the next frame. It may be in the past, or HUGE_VAL until a reply comes. */
double link_ready_at(const Link *link, double now);
/* Records a frame, and returns the query that must go with it. */
QueryKind link_send_frame(Link *link, size_t bytes, PictureUse use, double now);

void link_replied(Link *link, QueryKind kind, double now);
/* Something other than a reply has come from the terminal. */
void link_heard_input(Link *link, double now);

bool link_is_stalled(const Link *link);
/* How much of the latest play is not known to have reached the screen. */
double link_unseen_seconds(const Link *link, double now);

int link_status_replies_due(const Link *link);
/* How long to wait at most, before leaving, for the replies that are still to come. */
double link_drain_seconds(const Link *link);
void link_forget_queries(Link *link);

#endif
