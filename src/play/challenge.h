/* What makes a run of the daily game a challenge: the day's seed, the one attempt that counts, the
 * streak, a month of tables, and the line to send to a friend. */
#ifndef PLAY_CHALLENGE_H
#define PLAY_CHALLENGE_H

#include "store/daily.h"
#include "store/runs.h"
#include "ui/app.h"

enum { CHALLENGE_DAYS_KEPT = 30, CHALLENGE_TEXT_BYTES = 64 };

typedef struct {
    Day day;
    int streak;
} Challenge;

/* Whether today's attempt is still to be made, and the streak. It reads a file, so do not call it
 * for every frame. For a visitor the attempt is always open, and there is no streak. */
DailyStanding challenge_standing(const App *app);

Challenge challenge_of_today(const App *app);
uint64_t challenge_seed(const Challenge *challenge);
/* For a person's run that has somewhere to be stored. It drops the tables that are too old, and
 * returns how the run would rank if it began now. */
Ranking challenge_open(Challenge *challenge, App *app);
/* At the first serve of a run that would be ranked. Another terminal may have served first. */
Ranking challenge_attempt(Challenge *challenge, App *app);

/* The date and what is at stake, to show before the first serve. */
void challenge_describe(const Challenge *challenge, Ranking ranking,
                        char text[CHALLENGE_TEXT_BYTES]);
/* Leaves a run's result in App.share_line, unless a better claim to it is there. */
void challenge_share(const Challenge *challenge, App *app, Ranking ranking, int64_t score);

#endif
