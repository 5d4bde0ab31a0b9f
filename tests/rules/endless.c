/* The rules of endless and of the daily game. */
#include "games/endless/endless.h"

#include "games/breakout/bricks.h"
#include "games/endless/scraps.h"
#include "play/play.h"
#include "support/court.h"
#include "support/headless.h"
#include "support/newcomer.h"
#include "support/stored.h"

static const Events UNHEARD = {0};
static const Brick PLAIN = {.kind = BRICK_PLAIN, .hits = 1, .colour = BRICK_BLUE};

static Endless *start(const Game *rules, GameSetup setup)
{
    Endless *const game = scratch_zeroed(sizeof *game);
    rules->start(game, &setup);
    return game;
}

/* Lets time pass with the ball all but still, below the wall. */
static void idle(const Game *rules, Endless *game, int ticks, const Events *events)
{
    for (int i = 0; i < ticks && game->court.stage <= STAGE_RALLY; i++) {
        court_launch(&game->court, (Vec){10, 290}, (Vec){0, -2});
        rules->step(game, &(Command){0}, events);
    }
}

static void clear_wall(Endless *game)
{
    memset(game->court.grid.bricks, 0, sizeof game->court.grid.bricks);
    game->court.breakable_left = 0;
}

TEST(rows_are_symmetric_and_breakable_and_bring_new_things_as_they_go)
{
    enum { EARLY, LATE };
    bool kinds[2][BRICK_KIND_COUNT] = {0};
    bool pickups[2][PICKUP_COUNT] = {0};
    for (uint64_t seed = 0; seed < 50; seed++)
        for (int number = 0; number < 10 * ROWS_PER_WAVE; number++) {
            const Row made = rows_make(seed, number);
            for (int column = 0; column < ROW_COLUMNS; column++) {
                const Brick brick = made.bricks[column];
                const Brick twin = made.bricks[ROW_COLUMNS - 1 - column];
                EXPECT(brick_is_vacant(brick) || brick_is_breakable(brick));
                EXPECT(brick.kind == twin.kind && brick.colour == twin.colour);
                EXPECT(brick_is_vacant(brick) ||
                       (brick.pickup != PICKUP_NONE) == (brick.colour == BRICK_WHITE));
                kinds[number >= ROWS_PER_WAVE][brick.kind] = true;
                pickups[number >= ROWS_PER_WAVE][brick.pickup] = true;
            }
        }
    EXPECT(!kinds[EARLY][BRICK_HEALING] && kinds[LATE][BRICK_HEALING]);
    for (int pickup = 0; pickup < PICKUP_COUNT; pickup++)
        EXPECT(pickups[LATE][pickup] && !(pickups[EARLY][pickup] && PICKUPS[pickup].bad));
}

TEST(the_wall_waits_for_a_serve_comes_ever_faster_and_ends_the_game_at_the_paddle)
{
    Endless *const game = start(&ENDLESS, NORMAL);
    game->bombs = 0;
    const int room = endless_room(game);
    for (int i = 0; i < 1000; i++)
        ENDLESS.step(game, &(Command){0}, &UNHEARD);
    ck_assert_int_eq(endless_room(game), room);

    const int first_wait = game->ticks_to_row;
    int counts[EVENT_KIND_COUNT] = {0};
    const Events events = court_counter(counts);
    for (int left = room; left > 0; left--) {
        const int wait = game->ticks_to_row;
        idle(&ENDLESS, game, wait, &events);
        EXPECT(endless_room(game) == left - 1 && game->ticks_to_row <= wait);
    }
    ck_assert_int_lt(game->ticks_to_row, first_wait);
    EXPECT(ENDLESS.status(game).phase == PHASE_PLAYING && counts[EVENT_LIGHTNING] == 0);
    idle(&ENDLESS, game, game->ticks_to_row, &events);
    EXPECT(ENDLESS.status(game).phase == PHASE_LOST && ENDLESS.status(game).lives == SPARE_LIVES);
    EXPECT_WITHIN(ENDLESS.status(game).reason, "wall reached");
}

TEST(two_bombs_hold_the_wall_off_for_no_points)
{
    Endless *const game = start(&ENDLESS, NORMAL);
    const Row armed = {.bricks = {[5] = {.kind = BRICK_PLAIN, .hits = 1, .pickup = PICKUP_LIFE}}};
    clear_wall(game);
    int rows = 0;
    for (; !game->is_crushed; rows++)
        endless_add_row(game, &armed, &UNHEARD);
    ck_assert_int_eq(rows, WALL_ROWS + 2 * 12 + 1);
    EXPECT(game->court.score == 0 && game->court.falling_count == 0);
}

TEST(three_loose_bricks_break_but_not_four_nor_those_at_the_top)
{
    Endless *const game = start(&ENDLESS, NORMAL);
    clear_wall(game);
    endless_add_row(game, &(Row){{PLAIN, PLAIN, PLAIN, [6] = PLAIN, PLAIN, PLAIN, PLAIN}},
                    &UNHEARD);
    endless_add_row(game, &(Row){{[15] = PLAIN}}, &UNHEARD);
    scraps_smash(&game->court, &UNHEARD);
    EXPECT(game->court.breakable_left == 5 && game->court.score == 30);
    EXPECT(grid_at(&game->court.grid, 0, 1).kind == BRICK_NONE);
}

TEST(no_figure_has_a_part_that_would_break_by_itself)
{
    Endless *const game = start(&ENDLESS, NORMAL);
    for (int first = 0; first < 200 * ROWS_PER_FIGURE; first += ROWS_PER_FIGURE) {
        clear_wall(game);
        for (int number = first; number < first + ROWS_PER_FIGURE; number++) {
            const Row made = rows_make(1, number);
            endless_add_row(game, &made, &UNHEARD);
        }
        scraps_smash(&game->court, &UNHEARD);
        ck_assert_int_eq(game->court.score, 0);
    }
}

TEST(an_empty_wall_ends_nothing_and_is_soon_filled)
{
    Endless *const game = start(&ENDLESS, NORMAL);
    clear_wall(game);
    idle(&ENDLESS, game, TICKS_PER_SECOND, &UNHEARD);
    EXPECT(game->court.stage == STAGE_RALLY && game->court.breakable_left > 0);
}

TEST(an_added_row_smashes_what_lands_on_a_ball_and_carries_fuses_down)
{
    Endless *const game = start(&DAILY, NORMAL);
    Breakout *const court = &game->court;
    clear_wall(game);
    const Row added = {
        .bricks = {
            PLAIN, {.kind = BRICK_EXPLOSIVE, .hits = 1}, [8] = PLAIN, PLAIN, PLAIN, PLAIN, PLAIN}};
    endless_add_row(game, &added, &UNHEARD);
    bricks_strike(court, 1, BLOW_HIT, &UNHEARD);
    court_launch(court, box_centre(grid_brick_box(&court->grid, ROW_COLUMNS + 8)), (Vec){0, 99});
    endless_add_row(game, &(Row){0}, &UNHEARD);
    endless_add_row(game, &(Row){0}, &UNHEARD);
    ck_assert_int_eq(court->breakable_left, 5);
    idle(&DAILY, game, 20, &UNHEARD);
    EXPECT(court->breakable_left == 4 && grid_at(&court->grid, 9, 2).kind == BRICK_PLAIN);
}

/* One player is the autopilot. The other's wall vanishes at once, and it has other settings. */
TEST_EACH(the_daily_rows_and_their_times_depend_on_neither_play_nor_settings, 3)
{
    Endless *const played = start(&DAILY, (GameSetup){.seed = 7, .difficulty = DIFFICULTY_NORMAL});
    Endless *const swept =
        start(&DAILY, (GameSetup){.seed = 7, .pure = row != 1, .difficulty = (Difficulty)row});
    EXPECT_NEAR(played->court.paddle.width, swept->court.paddle.width);
    EXPECT(!swept->court.setup.pure && swept->court.setup.difficulty == DIFFICULTY_NORMAL);
    Pilot pilot = {0};
    while (played->court.stage <= STAGE_RALLY) {
        const int rows = played->rows_made;
        played->bombs = BOMBS; /* so that it lasts */
        const Command command = DAILY.autopilot(played, &pilot);
        DAILY.step(played, &command, &UNHEARD);
        if (played->ticks_played == swept->ticks_played)
            continue;
        clear_wall(swept);
        idle(&DAILY, swept, 1, &UNHEARD);
        EXPECT(played->rows_made == swept->rows_made);
        for (int place = 0; played->rows_made > rows && place < ROW_COLUMNS; place++)
            EXPECT(bricks_hold_ball(&played->court, place) ||
                   memcmp(&played->court.grid.bricks[place], &swept->court.grid.bricks[place],
                          sizeof(Brick)) == 0);
    }
    ck_assert_int_eq(played->ticks_played, 180 * TICKS_PER_SECOND);
    EXPECT(DAILY.status(played).phase == PHASE_WON && !played->court.has_random_pickups);
}

TEST(a_newcomer_lasts_two_to_four_minutes_in_endless)
{
    const Endurance lasts = newcomer_endurance(&ENDLESS);
    ck_assert_double_ge(lasts.short_seconds, 120);
    ck_assert_double_le(lasts.long_seconds, 240);
}

TEST(endless_is_saved_resumed_and_scored_and_says_that_the_lives_ran_out)
{
    Error error;
    Headless *game = headless_start("");
    game->app.seeds = (Rng){1}; /* --seed would leave it unranked */
    EXPECT(play_open(&game->app, game_list_find("endless"), &error));
    headless_pass(headless_press(game, ", "), 3);
    headless_stop(game);
    EXPECT_WITHIN(stored_run(), "game: endless");
    game = headless_start("endless");
    PRESS_TO_SHOW(game, "c", "READY");
    /* In a corner, it misses nearly every ball. */
    for (int i = 0; i < 200 && !strstr(headless_screen(game), "No lives"); i++)
        headless_pass(headless_press(game, " aaa"), 0.5);
    SHOWS(game, "No lives left");
    EXPECT(stored_run_count() == 0 && scratch_count(stored_scores(), "\n") == 1);
}
