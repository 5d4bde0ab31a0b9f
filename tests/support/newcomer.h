/* A simulated newcomer to breakout: slow to react, unsure where the ball will land, and typing on
 * a keyboard that repeats at 500/30 ms and reports no releases. The keys go through the game's own
 * steering. It is a model; no person was measured for it. */
#ifndef SUPPORT_NEWCOMER_H
#define SUPPORT_NEWCOMER_H

#include "core/game.h"

/* The share of balls that it returns, in per cent, over many games of classic's first level. */
double newcomer_catch_rate(int lag_ticks, bool forgiven);
/* The share of runs, in per cent, in which it gets through a bundled pack's first levels. */
double newcomer_success_rate(const char *pack, int levels, bool pure, Difficulty difficulty);

typedef struct {
    double short_seconds, median_seconds, long_seconds; /* a tenth are shorter, a tenth longer */
    double crushed_percent;                             /* of runs that the wall ended */
} Endurance;

/* How long it lasts in endless or the daily game, over many seeds. */
Endurance newcomer_endurance(const Game *rules);
typedef struct {
    double won_percent, median_seconds;
} DuelRounds;

/* Many single rounds against an autopilot. */
DuelRounds newcomer_duel_rounds(double clumsiness, bool only_taps);

/* Its success rate for each of some levels by itself, begun with the usual lives, so many times
 * each. */
double newcomer_level_rate(const char *pack, int first, int count, int runs);

#endif
