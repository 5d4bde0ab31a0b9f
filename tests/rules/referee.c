/* Verdicts, and that no screen can come to a different one. */
#include "together/referee.h"

#include "support/harness.h"

/* What a player will do: the tick of each round at which they are out, and when they leave. */
typedef struct {
    int out_at[ROUNDS_MAX];
    int score;
    int leaves_at;
} Script;

enum { ROUND_TICKS = READY_TICKS + 10, NEVER = ROUNDS_MAX * ROUND_TICKS };

static void take_move(Card *card, const Script *script)
{
    if (card->ticks == script->leaves_at) {
        card->has_left = true;
        return;
    }
    if (card->ticks > 0 && card->ticks % ROUND_TICKS == 0)
        EXPECT(referee_begin_round(card));
    const bool is_out = card->ticks % ROUND_TICKS >= READY_TICKS + script->out_at[card->round];
    referee_count_move(
        card, &(GameStatus){.phase = is_out ? PHASE_LOST : PHASE_PLAYING, .score = script->score});
}

static Verdict judge_whole(const Script *scripts, int count, int rounds_to_win)
{
    Card cards[SEATS_MAX] = {0};
    for (int i = 0; i < count; i++)
        while (!cards[i].has_left)
            take_move(&cards[i], &scripts[i]);
    return referee_judge(cards, count, rounds_to_win);
}

static const struct {
    Script scripts[2];
    VerdictKind kind;
    int winner, rounds;
} DUELS[] = {
    {{{{4, 4}, 0, NEVER}, {{3, 3}, 9, NEVER}}, VERDICT_PLAYED_OUT, 0, 2},
    {{{{4, 3, 3}, 0, NEVER}, {{3, 4, 4}, 0, NEVER}}, VERDICT_PLAYED_OUT, 1, 3},
    {{{{3, 3}, 1, NEVER}, {{3, 3}, 2, NEVER}}, VERDICT_PLAYED_OUT, 1, 2},
    {{{{3, 4, 4}, 0, NEVER}, {{3, 3, 3}, 0, NEVER}}, VERDICT_PLAYED_OUT, 0, 3},
    {{{{0}, 0, NEVER}, {{0}, 0, NEVER}}, VERDICT_PLAYED_OUT, NOBODY, ROUNDS_MAX},
    /* Leaving loses a lead; leaving once it is won loses nothing. */
    {{{{9, 9}, 0, ROUND_TICKS}, {{3, 3}, 0, NEVER}}, VERDICT_FORFEITED, 1, 2},
    {{{{9, 9}, 0, 2 * ROUND_TICKS}, {{3, 3}, 0, NEVER}}, VERDICT_PLAYED_OUT, 0, 2},
    {{{{9}, 0, READY_TICKS}, {{3}, 0, NEVER}}, VERDICT_FORFEITED, 1, 1},
    {{{{9}, 0, READY_TICKS - 1}, {{3}, 0, NEVER}}, VERDICT_VOID, NOBODY, 1},
};

TEST_EACH(a_duel_goes_to_whoever_lasts_longer_in_two_rounds, COUNT_OF(DUELS))
{
    const Verdict verdict = judge_whole(DUELS[row].scripts, 2, 2);
    ck_assert_int_eq(verdict.kind, DUELS[row].kind);
    ck_assert_int_eq(verdict.winner, DUELS[row].winner);
    ck_assert_int_eq(verdict.rounds_decided, DUELS[row].rounds);
}

TEST(a_round_that_nobody_loses_ends_at_its_limit_on_the_score)
{
    Card cards[2] = {0};
    for (int tick = 0; tick < ROUND_TICKS_MAX; tick++) {
        EXPECT(referee_judge(cards, 2, 1).kind == VERDICT_OPEN);
        for (int i = 0; i < 2; i++)
            referee_count_move(&cards[i], &(GameStatus){.phase = PHASE_PLAYING, .score = i});
    }
    ck_assert_int_eq(referee_judge(cards, 2, 1).winner, 1);
}

static Script random_script(Rng *rng)
{
    Script script = {.score = rng_below(rng, 2), .leaves_at = NEVER};
    for (int round = 0; round < ROUNDS_MAX; round++)
        script.out_at[round] = rng_below(rng, 3);
    if (rng_chance(rng, 0.4))
        script.leaves_at = rng_below(rng, 3) * ROUND_TICKS + READY_TICKS - 2 + rng_below(rng, 14);
    return script;
}

TEST(in_whatever_order_the_moves_are_heard_the_first_verdict_is_the_last)
{
    Rng rng = {1};
    int kinds_seen = 0;
    for (int trial = 0; trial < 600; trial++) {
        const int count = trial % 2 ? 2 : 2 + rng_below(&rng, SEATS_MAX - 1);
        const int rounds_to_win = trial % 2 ? 2 : 1;
        Script scripts[SEATS_MAX];
        for (int i = 0; i < count; i++)
            scripts[i] = random_script(&rng);

        Card cards[SEATS_MAX] = {0};
        Verdict early = {0};
        while (early.kind == VERDICT_OPEN) {
            const int seat = rng_below(&rng, count);
            const bool is_in_ready = cards[seat].ticks % ROUND_TICKS < READY_TICKS - 40;
            for (int moves = is_in_ready ? 30 : 1 + rng_below(&rng, 2); moves > 0; moves--)
                take_move(&cards[seat], &scripts[seat]);
            early = referee_judge(cards, count, rounds_to_win);
        }
        const Verdict whole = judge_whole(scripts, count, rounds_to_win);
        ck_assert_msg(early.kind == whole.kind && early.winner == whole.winner &&
                          early.rounds_decided == whole.rounds_decided,
                      "trial %d", trial);
        kinds_seen |= 1 << whole.kind;
    }
    EXPECT(kinds_seen == (1 << VERDICT_PLAYED_OUT | 1 << VERDICT_FORFEITED | 1 << VERDICT_VOID));
}
