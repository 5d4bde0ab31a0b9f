/* A game in motion, with its autopilot and effects. Both play and the title's demo are one. */
#ifndef PLAY_MATCH_H
#define PLAY_MATCH_H

#include "play/game_list.h"

typedef struct {
    const GameEntry *entry;
    void *state;
    Pilot pilot;
    Effects effects;
    Viewport view; /* as last painted */
} Match;

/* The match is zeroed, or an earlier one that this replaces. */
void match_start(Match *match, const GameEntry *entry, const GameSetup *setup);
void match_free(Match *match);

GameStatus match_status(const Match *match);
Command match_autopilot(Match *match);
void match_step(Match *match, const Command *command, bool with_effects);
void match_paint(Match *match, Canvas *canvas, Rect room, bool with_effects);

#endif
