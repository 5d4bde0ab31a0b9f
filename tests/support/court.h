/* A game of breakout that a test can set up and step. */
#ifndef SUPPORT_COURT_H
#define SUPPORT_COURT_H

#include "games/breakout/breakout.h"

#define PURE ((GameSetup){.pure = true, .difficulty = DIFFICULTY_NORMAL})
#define NORMAL ((GameSetup){.difficulty = DIFFICULTY_NORMAL})

/* These last until the process ends. A pack is .lvl text, or a bundled pack's name. */
const Pack *court_pack(const char *text_or_name);
Breakout *court_start(const char *text_or_name, GameSetup setup);

/* Puts the game in a rally, with one ball at that place and velocity. */
Ball *court_launch(Breakout *game, Vec centre, Vec velocity);
/* Returns how many events of that kind there were. */
int court_step(Breakout *game, Command command, int ticks, EventKind counted);
/* Lets time pass in a rally, with the ball kept out of the way. */
int court_wait(Breakout *game, int ticks, EventKind counted);
/* Sends the ball into the underside of a brick, and steps until just after it has been met. */
void court_hit(Breakout *game, int column, int row);
void court_lose_ball(Breakout *game);

#endif
