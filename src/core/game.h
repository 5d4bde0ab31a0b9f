/* The interface that every game implements. A game has no I/O, clock or global state, so the same
 * setup and commands give the same game on every machine. */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include <stddef.h>
#include <stdint.h>

#include "core/command.h"
#include "core/events.h"

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

typedef struct {
    uint64_t seed;
    const struct Pack *pack; /* for games with levels; it outlives the game */
    int level;               /* from 0 */
    bool pure;
    Difficulty difficulty;
} GameSetup;

typedef enum { PHASE_WAITING, PHASE_PLAYING, PHASE_WON, PHASE_LOST } Phase;

enum { NO_LIVES = -1 };

typedef struct {
    Phase phase;
    int64_t score;
    int lives; /* to show as hearts, or NO_LIVES in a game that cannot be lost */
    int level;
    bool plays_itself;
    bool wants_pause;
} GameStatus;

/* What an autopilot remembers between ticks. It starts as zeroes. */
typedef struct {
    uint32_t planned_for; /* the game's mark of the situation that the plan answers */
    uint32_t deadline;    /* the tick by which the paddle must be at goal_x */
    double goal_x;
} Pilot;

typedef struct {
    size_t state_size; /* the caller provides this much zeroed memory */
    void (*start)(void *state, const GameSetup *setup);
    void (*step)(void *state, const Command *command, Events *events);
    Command (*autopilot)(const void *state, Pilot *pilot);
    GameStatus (*status)(const void *state);
    double paddle_step; /* units that one step of Command.move covers; 0 without a paddle */
    int tap_ticks;      /* how long a tapped key glides: about half a paddle */
} Game;

#endif
