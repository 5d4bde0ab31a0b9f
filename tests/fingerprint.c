/* Prints a hash of every tick of some seeded games. It must be the same from every compiler and
 * processor, so it needs nothing but libc and builds for any of them. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/breakout/breakout.h"
#include "games/flappy/flappy.h"
#include "games/juggle/juggle.h"
#include "games/rush/rush.h"
#include "levels/catalog.h"

static void mix(uint64_t *hash, double value)
{
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    *hash = rng_next(&(Rng){*hash ^ bits});
}

static void mix_positions(uint64_t *hash, const Game *game, const void *state)
{
    const Breakout *const breakout = state;
    const Juggle *const juggle = state;
    const int balls = game == &BREAKOUT ? breakout->ball_count : game == &JUGGLE ? JUGGLE_BALLS : 0;
    for (int i = 0; i < balls; i++) {
        const Ball *const ball = game == &BREAKOUT ? &breakout->balls[i].body : &juggle->balls[i];
        mix(hash, ball->centre.x);
        mix(hash, ball->centre.y);
    }
    if (game == &FLAPPY || game == &RUSH)
        mix(hash,
            game == &FLAPPY ? ((const Flappy *)state)->bird.y : ((const Rush *)state)->bird.y);
}

static void play(const char *name, const Game *game, const GameSetup *setup, int minutes)
{
    void *const state = memory_zeroed(1, game->state_size);
    game->start(state, setup);
    Pilot pilot = {0};
    uint64_t hash = 0;
    for (int tick = 0; tick < minutes * 60 * TICKS_PER_SECOND; tick++) {
        const Command command = game->autopilot(state, &pilot);
        Events events;
        events.count = 0;
        game->step(state, &command, &events);
        mix_positions(&hash, game, state);
    }
    const GameStatus status = game->status(state);
    printf("%s level %d score %" PRId64 " hash %016" PRIx64 "\n", name, status.level + 1,
           status.score, hash);
    free(state);
}

int main(void)
{
    Pack pack;
    Error error;
    if (!catalog_open(&(PackDirectories){0}, "campaign", &pack, &error))
        return EXIT_FAILURE;
    const GameSetup setup = {.seed = 2027, .pack = &pack, .difficulty = DIFFICULTY_NORMAL};
    play("breakout", &BREAKOUT, &setup, 60);
    play("juggle", &JUGGLE, &setup, 5);
    play("flappy", &FLAPPY, &setup, 5);
    play("rush", &RUSH, &setup, 5);
    pack_free(&pack);
    return EXIT_SUCCESS;
}
