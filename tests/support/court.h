/* A game of breakout that a test can set up and step. */
#ifndef SUPPORT_COURT_H
#define SUPPORT_COURT_H

#include "games/breakout/breakout.h"

#define PURE ((GameSetup){.pure = true, .difficulty = DIFFICULTY_NORMAL})
#define NORMAL ((GameSetup){.difficulty = DIFFICULTY_NORMAL})

/* These last until the process ends. A pack is .lvl text, or a bundled pack's name. */
const Pack *court_pack(const char *text_or_name);
Breakout *court_start(const char *text_or_name, GameSetup setup);

/* The first level of such a pack. */
const Grid *court_grid(const char *text_or_name);
const Grid *court_grid_of(const Level *level);

/* Puts the game in a rally, with one ball at that place and velocity. */
Ball *court_launch(Breakout *game, Vec centre, Vec velocity);
/* A listener that counts the events of each kind. */
Events court_counter(int counts[EVENT_KIND_COUNT]);
/* Returns how many events of that kind there were. */
int court_step(Breakout *game, Command command, int ticks, EventKind counted);
/* Lets time pass in a rally, with the ball kept out of the way. */
int court_wait(Breakout *game, int ticks, EventKind counted);
/* Sends the ball into the underside of a brick, and steps until just after it has been met. */
void court_hit(Breakout *game, int column, int row);
void court_lose_ball(Breakout *game);

#endif
