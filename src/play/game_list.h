/* Every game. The command line, the title menu, help, the kiosk and the tests all read this list,
 * so a new game needs only its rules, its scene and an entry here. */
#ifndef PLAY_GAME_LIST_H
#define PLAY_GAME_LIST_H

#include "core/game.h"
#include "scenes/scene.h"

enum { TITLE_PLACE_MAX = 4 }; /* what the smallest window has room for */

/* How a game is played against others. */
typedef struct {
    int seats_max; /* 0 for a game that is played alone */
    int rounds_to_win;
    int practice_seats;       /* with autopilots in those that are empty */
    double gathering_seconds; /* for which it waits for one more, once it has two */
} Rivalry;

typedef struct {
    const char *name; /* on the command line and in stored files */
    const char *title, *summary;
    const Game *game;
    const Scene *scene;
    Rivalry rivalry;
    const char *action; /* what Space does, or NULL */
    const char *mouse;  /* how the mouse steers, or NULL in a game with no paddle */
    int title_place;    /* on the title's first page, from 1; 0 puts it under "More" */
    bool has_levels;
    bool has_scores; /* and so has runs that are worth saving */
    bool is_daily;   /* its seed is the date: see play/challenge.h */
} GameEntry;

extern const GameEntry GAME_LIST[];
extern const int GAME_COUNT;

static inline bool game_has_rivals(const GameEntry *entry)
{
    return entry->rivalry.seats_max > 0;
}

/* By exact name; or NULL. */
const GameEntry *game_list_find(const char *name);
bool game_list_is_daily(const char *name);
/* The game that level packs are for. */
const GameEntry *game_list_with_levels(void);
/* The name of the pack that it plays unless told otherwise. */
const char *game_list_usual_pack(bool pure);

#endif
