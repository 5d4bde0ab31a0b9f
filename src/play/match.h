/* A game in motion, with its autopilot and effects. Both play and the title's demo are one. */
#ifndef PLAY_MATCH_H
#define PLAY_MATCH_H

#include "play/game_list.h"

typedef struct {
    const GameEntry *entry;
    void *state;
    Pilot pilot;
    Effects effects;
    Viewport view;
    Events listener; /* is told of every event, with effects or without */
} Match;

/* The match is zeroed, or an earlier one that this replaces. */
void match_start(Match *match, const GameEntry *entry, const GameSetup *setup);
/* The same with a state from game_restore(), which it takes over. */
void match_resume(Match *match, const GameEntry *entry, void *state);
void match_free(Match *match);

GameStatus match_status(const Match *match);
Command match_autopilot(Match *match);
void match_step(Match *match, const Command *command, bool with_effects);
void match_arrange(Match *match, const Canvas *canvas, Rect room);
void match_arrange_below_hud(Match *match, const Canvas *canvas);
/* All that the game itself has to say. */
Hud match_hud(const Match *match);
void match_paint(const Match *match, Canvas *canvas, bool with_effects);

#endif
