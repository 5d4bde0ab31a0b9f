/* The interface that every game implements. A game has no I/O, clock or global state, so the same
 * setup and commands give the same game on every machine. */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include <stddef.h>
#include <stdint.h>

#include "base/archive.h"
#include "core/command.h"
#include "core/events.h"
#include "core/rng.h"

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

/* Ends with NULL. */
extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1];

/* Far past any run, and far from overflowing when play goes on from it. */
#define SCORE_MAX INT64_C(999999999999999)

typedef struct {
    uint64_t seed;
    const struct Pack *pack; /* for games with levels; it outlives the game */
    int level;               /* from 0 */
    bool pure;
    Difficulty difficulty;
} GameSetup;

typedef enum { PHASE_WAITING, PHASE_PLAYING, PHASE_WON, PHASE_LOST } Phase;

enum { NO_LIVES = -1 };

enum { STAR_CLEARED = 1, STAR_NO_MISS = 2, STAR_UNDER_PAR = 4, STARS_PER_LEVEL = 3 };

typedef struct {
    Phase phase;
    int64_t score;
    int lives; /* to show as hearts, or NO_LIVES in a game that cannot be lost */
    int level;
    /* From when that level is cleared until the next begins; otherwise 0. */
    unsigned stars;
    int64_t level_score;
    int rows_sent; /* to a rival, since the start */
    bool plays_itself;
    bool wants_pause;
    const char *headline, *reason; /* of an end that the phase does not explain; or NULL */
} GameStatus;

/* What an autopilot remembers between ticks. It starts as zeroes, but for the last two. */
typedef struct {
    uint32_t planned_for; /* the game's mark of the situation that the plan answers */
    uint32_t deadline;    /* the tick by which the paddle must be at goal_x */
    double goal_x;
    double misjudgement;
    uint32_t reacts_at; /* a tick */
    /* A rival's autopilot errs as a person does: from 0 for never to 1 for often. */
    double clumsiness;
    Rng luck;
} Pilot;

typedef struct {
    /* A state has no pointer into itself, so a copy of it is a snapshot. */
    size_t state_size;
    void (*start)(void *state, const GameSetup *setup);
    void (*step)(void *state, const Command *command, const Events *events);
    Command (*autopilot)(const void *state, Pilot *pilot);
    GameStatus (*status)(const void *state);
    /* Writes the state, or reads it into one that has been started. */
    void (*archive)(void *state, Archive *archive);
    double paddle_step; /* units that one step of Command.move covers; 0 without a paddle */
    int tap_ticks;      /* how long a tapped key glides: about half a paddle */
} Game;

/* These return a state for the caller to free. */
void *game_start(const Game *game, const GameSetup *setup);
/* NULL if the text is damaged. The setup gives the pack and the rules. */
void *game_restore(const Game *game, const GameSetup *setup, const char *saved);
/* The whole state as text, for the caller to free. Restoring it gives a game that goes on alike. */
char *game_save(const Game *game, const void *state);

#endif
