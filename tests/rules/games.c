/* What must hold for every game in the list. */
#include <stdlib.h>

#include "play/game_list.h"
#include "support/court.h"
#include "support/harness.h"

static GameSetup setup_of(uint64_t seed, const char *pack, int level)
{
    return (GameSetup){
        .seed = seed, .pack = court_pack(pack), .level = level, .difficulty = DIFFICULTY_NORMAL};
}

/* The autopilot, with lapses, so that lives are lost too. */
static Command careless_command(const Game *game, const void *state, Pilot *pilot, int tick)
{
    const Command command = game->autopilot(state, pilot);
    return tick / 300 % 6 == 5 ? (Command){.move = 1} : command;
}

static void expect_same(const Game *game, const void *a, const void *b)
{
    char *const first = game_save(game, a);
    char *const second = game_save(game, b);
    EXPECT(strcmp(first, second) == 0);
    free(second);
    free(first);
}

static void *restored_twin(const Game *game, const GameSetup *setup, const void *state)
{
    GameSetup other = *setup;
    other.seed++;
    other.level = 0;
    char *const saved = game_save(game, state);
    void *const twin = game_restore(game, &other, saved);
    ck_assert_msg(twin, "cannot restore:\n%.3000s", saved);
    free(saved);
    return twin;
}

static void play_with_twins(const Game *game, const GameSetup *setup)
{
    void *state = game_start(game, setup);
    Pilot pilot = {0};
    for (int tick = 0; tick < 6000;) {
        void *const restored = restored_twin(game, setup, state);
        /* The original is freed, so that a pointer into it could not go unnoticed. */
        void *const copy = memory_copy(state, game->state_size);
        memset(state, 0xff, game->state_size);
        free(state);
        state = copy;
        for (const int end = tick + 97; tick < end; tick++) {
            const Command command = careless_command(game, state, &pilot, tick);
            game->step(state, &command, &(Events){0});
            game->step(restored, &command, &(Events){0});
        }
        expect_same(game, state, restored);
        free(restored);
    }
    free(state);
}

TEST_EACH(a_restored_or_copied_game_goes_on_exactly_alike, 10)
{
    GameSetup setup = row == 9 ? setup_of(1, scratch_source("tests/data/storm.lvl"), 0)
                               : setup_of((uint64_t)row, "campaign", 3 * row + 4);
    setup.pure = row == 2;
    for (int i = 0; i < GAME_COUNT; i++)
        play_with_twins(GAME_LIST[i].game, &setup);
}

static const char *with_value(const char *text, const char *colon, const char *value)
{
    return scratch_format("%.*s: %s%s", (int)(colon - text), text, value, strchr(colon, '\n'));
}

static void restore_and_play(const Game *game, const GameSetup *setup, const char *text,
                             int *refusals)
{
    void *const state = game_restore(game, setup, text);
    Pilot pilot = {0};
    if (!state)
        ++*refusals;
    for (int tick = 0; state && tick < 120; tick++) {
        const Command command = game->autopilot(state, &pilot);
        game->step(state, &command, &(Events){0});
    }
    free(state);
}

TEST(a_saved_state_with_any_value_spoilt_is_refused_or_plays_on)
{
    static const char *const VALUES[] = {"nan", "0", "-1", "1999", "999999999", "1e300", ""};
    const GameSetup setup = setup_of(1, "campaign", 24);
    for (int i = 0; i < GAME_COUNT; i++) {
        const Game *const game = GAME_LIST[i].game;
        void *const state = game_start(game, &setup);
        Pilot pilot = {0};
        for (int tick = 0; tick < 1500; tick++) {
            const Command command = game->autopilot(state, &pilot);
            game->step(state, &command, &(Events){0});
        }
        char *const saved = game_save(game, state);
        int refusals = 0;
        for (const char *colon = saved; (colon = strstr(colon + 1, ": "));)
            for (int value = 0; value < COUNT_OF(VALUES); value++)
                restore_and_play(game, &setup, with_value(saved, colon, VALUES[value]), &refusals);
        EXPECT(refusals >= 3 * (scratch_count(saved, ": ") - 1));
        free(saved);
        free(state);
    }
}

static void add_points(void *context, const Event *event)
{
    if (event->kind == EVENT_SCORED)
        *(int64_t *)context += event->detail;
}

TEST(the_points_in_a_game_s_events_add_up_to_its_score)
{
    const GameSetup setup = setup_of(3, "campaign", 0);
    for (int i = 0; i < GAME_COUNT; i++) {
        const Game *const game = GAME_LIST[i].game;
        void *const state = game_start(game, &setup);
        Pilot pilot = {0};
        int64_t points = 0;
        for (int tick = 0; tick < 20 * 60 * 60; tick++) {
            const Command command = game->autopilot(state, &pilot);
            game->step(state, &command, &(Events){.listen = add_points, .context = &points});
        }
        EXPECT(points > 0 && points == game->status(state).score);
        free(state);
    }
}

TEST(no_event_is_lost_however_many_a_tick_has)
{
    const char *level = "level:\nfield: 1280,1280,1200\n0,0,0,20,10,\n";
    for (int line = 0; line < 64; line++)
        level = scratch_format("%s%s|", level,
                               "*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R*R");
    Breakout *const game = court_start(level, PURE);
    court_hit(game, 16, 63);
    court_launch(game, (Vec){10, 1100}, (Vec){0, -1e-3});
    ck_assert_int_eq(court_step(game, (Command){0}, 64 * 9, EVENT_BRICK_BROKEN), 32 * 64 - 1);
}
