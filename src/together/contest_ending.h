/* What follows the verdict: the record, the result, and agreeing on a rematch. */
#ifndef TOGETHER_CONTEST_ENDING_H
#define TOGETHER_CONTEST_ENDING_H

#include "lobby/queue.h"
#include "store/duels.h"
#include "together/contest.h"
#include "ui/dialog.h"

typedef enum {
    SEQUEL_RESUME = DIALOG_OWN_IDS,
    SEQUEL_AGAIN,   /* the same once more, at this terminal */
    SEQUEL_REMATCH, /* it has been agreed, and the contest has been replaced */
    SEQUEL_NEW_RIVAL,
    SEQUEL_MENU,
    SEQUEL_QUIT,
    SEQUEL_END
} Sequel;

/* Start from the first three. */
typedef struct {
    Contest *contest;
    void (*take)(void *owner, Sequel sequel);
    void *owner;

    Dialog *dialog; /* NULL until it opens, and once it has been answered */
    char record[DUEL_RECORD_BYTES];
    Queue queue;
    bool rival_asks, rival_has_left;
    double next_look;
} ContestEnding;

/* Enters the result in the player's duel record. To leave a duel that has begun is to lose it. */
void contest_ending_record(ContestEnding *ending);
void contest_ending_open(ContestEnding *ending);
/* As ScreenType.tend. */
double contest_ending_tend(ContestEnding *ending);
/* Makes it ready for the next contest, or for none. */
void contest_ending_reset(ContestEnding *ending);

#endif
