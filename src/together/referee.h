/* Who has won. It goes by the tick at which each player went out in their own game, and never by
 * when that was heard of. So every screen comes to the same verdict, and none is ever taken back.
 */
#ifndef TOGETHER_REFEREE_H
#define TOGETHER_REFEREE_H

#include "lobby/stream.h"

enum {
    ROUNDS_MAX = 5,
    READY_TICKS = 3 * TICKS_PER_SECOND, /* at the start of a round, before its game moves */
    ROUND_TICKS_MAX = 10 * 60 * TICKS_PER_SECOND, /* then all are out, and the score decides */
    NOBODY = -1,
};

typedef struct {
    int ticks; /* these two stop once the player is out */
    int64_t score;
    bool is_out;
} RoundRecord;

/* What one player's moves so far amount to. Start from {0}. */
typedef struct {
    int ticks;
    int round;
    RoundRecord rounds[ROUNDS_MAX];
    bool has_left; /* there will be no more moves */
} Card;

typedef enum {
    VERDICT_OPEN,
    VERDICT_PLAYED_OUT,
    VERDICT_FORFEITED, /* the last rival left */
    VERDICT_VOID,      /* no two players stayed for the start */
} VerdictKind;

typedef struct {
    VerdictKind kind;
    int rounds_decided;
    int wins[SEATS_MAX];
    int round_winner; /* of the last that was decided; this and the next are NOBODY for a draw */
    int winner;
} Verdict;

/* False if there can be no further round. */
bool referee_begin_round(Card *card);
/* With the game's status after the move. */
void referee_count_move(Card *card, const GameStatus *status);

Verdict referee_judge(const Card *cards, int count, int rounds_to_win);

#endif
