/* Breakout's autopilot. It has only the keys that a player has. */
#ifndef GAMES_BREAKOUT_PILOT_H
#define GAMES_BREAKOUT_PILOT_H

#include "core/game.h"

Command breakout_autopilot(const void *state, Pilot *pilot);

#endif
