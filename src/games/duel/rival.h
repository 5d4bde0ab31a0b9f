/* Breakout's autopilot, with a person's faults. */
#ifndef GAMES_DUEL_RIVAL_H
#define GAMES_DUEL_RIVAL_H

#include "games/breakout/breakout.h"

Command rival_steer(const Breakout *court, Pilot *pilot);

#endif
