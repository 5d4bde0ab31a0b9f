/* A duel or a race, as one process knows it. It steps its own seats at once, as it would alone, and
 * replays the others' moves as they come. Rows from a rival enter a game through its own moves, so
 * nobody ever waits for anybody.
 *
 * Between processes it runs on the clock: ticks that a player misses are played with no key down.
 */
#ifndef TOGETHER_CONTEST_H
#define TOGETHER_CONTEST_H

#include "lobby/broadcast.h"
#include "lobby/feed.h"
#include "play/match.h"
#include "together/referee.h"
#include "ui/app.h"

enum {
    GONE_TICKS = 10 * TICKS_PER_SECOND,       /* a player who is so far behind the clock has left */
    VERDICT_TICKS = 5 * TICKS_PER_SECOND / 2, /* for which a round's result shows */
};

typedef enum { DRIVER_FEED, DRIVER_PERSON, DRIVER_AUTOPILOT } Driver;

typedef struct {
    Driver driver;
    char name[SEAT_NAME_BYTES + 32]; /* no two are alike */
    Match match;
    Pilot first_pilot;
    int rows_received;
    Broadcast broadcast; /* unless it is driven by the feed */
    Feed feed;
} Seat;

typedef struct {
    App *app;
    const GameEntry *entry;
    Lineup lineup;
    Seat seats[SEATS_MAX];
    Card cards[SEATS_MAX];
    int own;      /* the first seat that is this player's, or NOBODY for a watcher */
    int followed; /* whose game is in front */
    int clock;    /* ticks since it began */
    Verdict verdict;
    int verdict_clock; /* when a round was last decided */
} Contest;

/* Each replaces the contest, which is zeroed or an earlier one.
 *
 * At this terminal: up to two people, and with fewer, autopilots of that strength. */
void contest_start_here(Contest *contest, App *app, const GameEntry *entry, int people,
                        Difficulty strength);
/* It takes the broadcast over, whose stream has a seat in the lineup. */
void contest_join(Contest *contest, App *app, const GameEntry *entry, const Lineup *lineup,
                  const Broadcast *broadcast);
/* False if it is over, or cannot be played by this game's rules. */
bool contest_watch(Contest *contest, App *app, const GameEntry *entry, const Lineup *lineup);
void contest_free(Contest *contest);

/* As in Pilot. */
double contest_clumsiness(Difficulty strength);

static inline bool contest_is_timed(const Contest *contest)
{
    return contest->lineup.began > 0;
}

/* Otherwise all are in the followed seat's picture. */
static inline bool contest_is_side_by_side(const Contest *contest)
{
    return !contest->entry->scene->paint_together;
}

/* There is a command for each seat; only people's are used. */
void contest_tick(Contest *contest, double time, const Command commands[SEATS_MAX]);
/* Sends the moves that have been made. Call it between frames. */
void contest_send(Contest *contest);
/* This player forfeits, and goes on watching. */
void contest_give_up(Contest *contest);

/* The verdict is final, and has been shown for long enough. */
bool contest_is_over(const Contest *contest);
bool contest_is_in_round(const Contest *contest, int seat);
/* The next seat that is, in that direction from the followed one; or that one. */
int contest_next_in_round(const Contest *contest, int direction);

#endif
