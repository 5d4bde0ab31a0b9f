#include "together/referee.h"

#include <assert.h>

bool referee_begin_round(Card *card)
{
    if (card->round + 1 == ROUNDS_MAX)
        return false;
    card->rounds[card->round++].is_out = true;
    return true;
}

void referee_count_move(Card *card, const GameStatus *status)
{
    RoundRecord *const record = &card->rounds[card->round];
    card->ticks++;
    if (record->is_out)
        return;
    record->ticks++;
    record->score = status->score;
    record->is_out = status->phase == PHASE_LOST || record->ticks == ROUND_TICKS_MAX;
}

/* How far a player has come towards or into a round. It only ever grows. */
static int64_t reach(const Card *card, int round)
{
    return card->round < round ? (int64_t)card->ticks - INT32_MAX : card->rounds[round].ticks;
}

static bool goes_no_further(const Card *card, int round)
{
    return card->has_left || card->rounds[round].is_out;
}

/* Positive if the first has done better. A score counts only between two that are final. */
static int64_t lead(const Card *first, const Card *second, int round)
{
    const int64_t ticks = reach(first, round) - reach(second, round);
    if (ticks != 0 || !goes_no_further(first, round) || !goes_no_further(second, round))
        return ticks;
    return first->rounds[round].score - second->rounds[round].score;
}

static int best_but(const Card *cards, int count, int round, int excepted)
{
    int best = NOBODY;
    for (int i = 0; i < count; i++)
        if (i != excepted && (best == NOBODY || lead(&cards[i], &cards[best], round) > 0))
            best = i;
    return best;
}

/* Returns whether the round is decided. */
static bool judge_round(const Card *cards, int count, Verdict *verdict)
{
    const int round = verdict->rounds_decided;
    const int best = best_but(cards, count, round, NOBODY);
    const Card *const second = &cards[best_but(cards, count, round, best)];
    const bool is_tied = lead(&cards[best], second, round) == 0;
    for (int i = 0; i < count; i++)
        if ((i != best || is_tied) && !goes_no_further(&cards[i], round))
            return false;

    verdict->rounds_decided++;
    verdict->round_winner = is_tied ? NOBODY : best;
    if (!is_tied)
        verdict->wins[best]++;
    if (round == 0 && reach(second, round) < READY_TICKS)
        verdict->kind = VERDICT_VOID;
    else if (!second->rounds[round].is_out)
        verdict->kind = VERDICT_FORFEITED;
    return true;
}

static int leader(const Verdict *verdict, int count)
{
    int most = 0;
    int seat = NOBODY;
    for (int i = 0; i < count; i++) {
        if (verdict->wins[i] >= most)
            seat = verdict->wins[i] > most ? i : NOBODY;
        most = max_int(most, verdict->wins[i]);
    }
    return seat;
}

Verdict referee_judge(const Card *cards, int count, int rounds_to_win)
{
    assert(count >= 2);
    /* Drawn rounds are played again, where there are several. */
    const int rounds_max = rounds_to_win > 1 ? ROUNDS_MAX : 1;
    Verdict verdict = {.round_winner = NOBODY, .winner = NOBODY};
    while (verdict.kind == VERDICT_OPEN && judge_round(cards, count, &verdict)) {
        const int ahead = leader(&verdict, count);
        if (verdict.kind == VERDICT_FORFEITED) {
            verdict.winner = verdict.round_winner;
        } else if (verdict.kind == VERDICT_OPEN &&
                   (verdict.rounds_decided == rounds_max ||
                    (ahead != NOBODY && verdict.wins[ahead] == rounds_to_win))) {
            verdict.kind = VERDICT_PLAYED_OUT;
            verdict.winner = ahead;
        }
    }
    return verdict;
}
