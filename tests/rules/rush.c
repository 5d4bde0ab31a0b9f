#include <stdlib.h>

#include "games/rush/rush.h"
#include "support/harness.h"
#include "support/headless.h"
#include "support/stored.h"

static Rush *start(uint64_t seed)
{
    Rush *const game = scratch_zeroed(sizeof *game);
    RUSH.start(game, &(GameSetup){.seed = seed});
    return game;
}

static void step(Rush *game, bool flap)
{
    RUSH.step(game, &(Command){.action = flap}, &(Events){0});
}

TEST(it_waits_for_a_flap_and_never_takes_over)
{
    Rush *const game = start(1);
    for (int tick = 0; tick < 600; tick++)
        step(game, false);
    EXPECT(game->distance == 0 && RUSH.status(game).phase == PHASE_WAITING);

    step(game, true);
    int lives = 3;
    for (int tick = 0; tick < 30 * 60 && game->phase == PHASE_PLAYING; tick++) {
        step(game, false);
        EXPECT(!RUSH.status(game).plays_itself &&
               (game->lives == lives || game->lives == lives - 1));
        lives = game->lives;
    }
    EXPECT(RUSH.status(game).phase == PHASE_LOST && lives == 0);
}

/* Flying it is the proof. Four minutes is well past the top speed, the narrowest gap and the last
 * medal. No shield may hide a hit. */
TEST(every_course_is_passable_at_five_flaps_a_second)
{
    for (uint64_t seed = 1; seed <= 200; seed++) {
        Rush *const game = start(seed);
        int last_flap = -100;
        for (int tick = 0; tick < 4 * 60 * 60; tick++) {
            const bool flap = RUSH.autopilot(game, &(Pilot){0}).action;
            EXPECT(!flap || tick - last_flap >= 12);
            last_flap = flap ? tick : last_flap;
            step(game, flap);
            if (game->safe_ticks > 0)
                ck_abort_msg("seed %d is hit at %.0f", (int)seed, game->distance);
        }
        EXPECT(milestones_medal(game->distance) == MEDAL_PLATINUM);
        EXPECT(game->lives == RUSH_LIVES && game->distance > 4 * 60 * 120);
    }
}

static void feed(Rush *game, ItemKind kind, double x)
{
    game->course.obstacles[0].item_kind = kind;
    game->course.obstacles[0].item = (Vec){game->distance + x, game->bird.y};
    step(game, true);
}

TEST(a_streak_multiplies_berries_until_a_red_one_gets_away)
{
    Rush *const game = start(1);
    for (int i = 0; i < 4; i++)
        feed(game, ITEM_BERRY, BIRD_X);
    ck_assert_int_eq(game->score, 10 + 10 + 10 + 20);
    feed(game, ITEM_GOLDEN_BERRY, -40);
    feed(game, ITEM_GOLDEN_BERRY, BIRD_X);
    ck_assert_int_eq(game->score, 50 + 100);
    feed(game, ITEM_BERRY, -40);
    EXPECT(game->streak == 0 && rush_multiplier(game) == 1);
}

static void fly(Rush *game)
{
    step(game, RUSH.autopilot(game, &(Pilot){0}).action);
}

static Rush *fly_to(uint64_t seed, int metres)
{
    Rush *const game = start(seed);
    while (game->phase != PHASE_LOST && milestones_metres(game->distance) < metres)
        fly(game);
    return game;
}

TEST(the_course_is_the_same_however_it_is_flown)
{
    Rush *const good = start(5);
    Rush *const bad = start(5);
    for (int tick = 0; tick < 3 * 60 * 60; tick++) {
        fly(good);
        bad->lives = RUSH_LIVES;
        step(bad, tick % 90 == 0);
        for (int i = 0; i < COURSE_OBSTACLES; i++) {
            const Obstacle *const a = &good->course.obstacles[i];
            const Obstacle *const b = &bad->course.obstacles[i];
            EXPECT(a->kind == b->kind && a->x == b->x && a->gap_top == b->gap_top &&
                   a->item.y == b->item.y);
        }
    }
    EXPECT(good->distance == bad->distance && good->score > 2 * bad->score);
}

TEST(each_of_the_first_stages_brings_one_kind_of_obstacle)
{
    Rush *const game = start(1);
    for (int stage = 0; stage < OBSTACLE_KIND_COUNT; stage++) {
        int newest = 0;
        for (; milestones_stage(game->distance) == stage; fly(game))
            newest = max_int(newest, (int)game->course.obstacles[0].kind);
        ck_assert_int_eq(newest, stage);
    }
}

/* The bird is held at one height until the obstacle is behind it. */
static void meet(Rush *game, ObstacleKind kind, double y)
{
    Obstacle *const obstacle = &game->course.obstacles[0];
    *obstacle =
        (Obstacle){.kind = kind, .x = game->distance + 70, .gap_top = 20, .gap_bottom = 112};
    while (!obstacle->passed) {
        game->bird.y = y;
        step(game, true);
    }
}

TEST_EACH(every_obstacle_hurts_outside_its_gap_unless_a_shield_takes_the_hit, OBSTACLE_KIND_COUNT)
{
    static const struct {
        double y;
        int shield_ticks, lives;
    } CASES[] = {{50, 0, 3}, {115, 0, 2}, {115, RUSH_POWER_UP_TICKS, 3}, {115, 1, 2}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Rush *const game = start(1);
        game->shield_ticks = CASES[i].shield_ticks;
        meet(game, (ObstacleKind)row, CASES[i].y);
        EXPECT(game->lives == CASES[i].lives && game->shield_ticks == 0);
    }
}

TEST_EACH(a_magnet_brings_in_a_berry_from_across_the_sky, 2)
{
    Rush *const game = start(1);
    feed(game, row ? ITEM_MAGNET : ITEM_SHIELD, BIRD_X);
    ck_assert_int_eq(row ? game->magnet_ticks : game->shield_ticks, RUSH_POWER_UP_TICKS);
    game->bird.y = 200;
    feed(game, ITEM_BERRY, 100);
    while (game->course.obstacles[0].item_kind != ITEM_NONE) {
        game->bird.y = 10;
        step(game, false);
    }
    ck_assert_int_eq(game->streak, row);
}

/* The whole program, continuing a run that has come so far. */
static Headless *continue_with(const Rush *game)
{
    const char *const sample = stored_install("rush-before-stages.v2", STATE "/runs/old");
    char *const state = game_save(&RUSH, game);
    scratch_write(
        STATE "/runs/old",
        scratch_format("%.*s\n%s", (int)(strstr(sample, "\nscore:") - sample), sample, state));
    free(state);
    return headless_press(headless_start(""), "\r");
}

TEST(a_stage_and_its_power_ups_are_shown)
{
    Rush *const game = fly_to(1, 501);
    game->shield_ticks = 9 * TICKS_PER_SECOND;
    game->magnet_ticks = 5 * TICKS_PER_SECOND;
    Headless *const headless = continue_with(game);
    SHOWS(headless, "501 m");
    SHOWS(headless, "STAGE 3 · NIGHT");
    SHOWS(headless, "SHIELD  9");
    SHOWS(headless, "MAGNET  5");
    headless_stop(headless);
}

TEST(a_medal_is_shown_when_it_is_earned_and_at_the_end)
{
    Rush *const game = fly_to(1, 399);
    game->lives = 1;
    Headless *const headless = continue_with(game);
    LACKS(headless, "Bronze");
    PASS_UNTIL_SHOWN(headless, "★ Bronze medal ★");
    PASS_UNTIL_SHOWN(headless, " m: Bronze medal");
    headless_stop(headless);
}

TEST(a_run_from_before_there_were_stages_opens_whole_and_flies_on_into_them)
{
    const char *const sample =
        stored_expect_run_opens_whole("rush-before-stages.v2", "34 m  STREAK 1");

    Rush *const game = game_restore(&RUSH, &(GameSetup){0}, strstr(sample, "\nscore:"));
    for (int tick = 0; tick < 2 * 60 * 60; tick++)
        fly(game);
    /* It was saved too close to a hedge to miss that one. */
    EXPECT(game->lives == RUSH_LIVES - 1 &&
           milestones_stage(game->distance) >= OBSTACLE_KIND_COUNT);
    free(game);
}

TEST(help_explains_the_course_in_the_smallest_window)
{
    Headless *const headless = headless_start("rush");
    headless_resize(headless, 40, 14);
    PRESS_TO_SHOW(headless, "?\033[D", "3 in a row multiply points");
    SHOWS(headless, "400, 800, 1400 and 2400 m");
    headless_stop(headless);
}
