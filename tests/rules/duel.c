/* One side of a duel, and the autopilots that stand in for a rival. */
#include "games/duel/duel.h"

#include <stdlib.h>

#include "games/rush/rush.h"
#include "support/court.h"
#include "support/harness.h"

static const Brick PLAIN = {.kind = BRICK_PLAIN, .hits = 1};

/* In mid-rally, with the wall held still and a ball that stays out of the way. */
static Duel *start_still(void)
{
    Duel *const game = scratch_zeroed(sizeof *game);
    DUEL.start(game, &(GameSetup){.seed = 1});
    DUEL.step(game, &(Command){.action = true}, &(Events){0});
    game->wall.ticks_to_row = 100000;
    court_launch(&game->wall.court, (Vec){10, 270}, (Vec){0, -1e-3});
    return game;
}

static void pass(Duel *game, int ticks)
{
    for (int i = 0; i < ticks; i++)
        DUEL.step(game, &(Command){0}, &(Events){0});
}

/* Puts a lone brick in the lowest row, and has the ball break it long after the last. */
static void clear_a_row(Duel *game)
{
    Breakout *const court = &game->wall.court;
    const int place = grid_place(&court->grid, 4, WALL_ROWS - 3);
    const Vec centre = box_centre(grid_brick_box(&court->grid, place));
    court->grid.bricks[place] = PLAIN;
    court->combo_hits = 0;
    court_launch(court, (Vec){centre.x, centre.y + 11}, (Vec){0, -130});
    pass(game, 2);
    EXPECT(court->grid.bricks[place].kind == BRICK_NONE);
    court_launch(court, (Vec){10, 270}, (Vec){0, -1e-3});
}

TEST(four_cleared_rows_send_one_or_block_one_that_is_coming)
{
    Duel *const game = start_still();
    for (int i = 0; i < CHARGE_PER_ROW; i++) {
        ck_assert_int_eq(DUEL.status(game).rows_sent, 0);
        clear_a_row(game);
    }
    ck_assert_int_eq(DUEL.status(game).rows_sent, 1);

    const int room = endless_room(&game->wall);
    DUEL.step(game, &(Command){.rows_received = 1}, &(Events){0});
    for (int i = 0; i < CHARGE_PER_ROW; i++)
        clear_a_row(game);
    pass(game, THREAT_TICKS);
    EXPECT(DUEL.status(game).rows_sent == 1 && endless_room(&game->wall) == room);
}

TEST(each_step_of_a_combo_charges_too)
{
    Duel *const game = start_still();
    Breakout *const court = &game->wall.court;
    court->combo_hits = 3;
    court->last_damage = court->tick;
    const int place = grid_place(&court->grid, 4, WALL_ROWS - 3);
    const Vec centre = box_centre(grid_brick_box(&court->grid, place));
    court->grid.bricks[place] = (Brick){.kind = BRICK_PLAIN, .hits = 2};
    court_launch(court, (Vec){centre.x, centre.y + 11}, (Vec){0, -130});
    pass(game, 2);
    EXPECT(court->grid.bricks[place].hits == 1 && game->charge == 1);
}

TEST(a_row_lands_only_after_its_warning_and_enough_of_them_end_the_round)
{
    Duel *const game = start_still();
    const int room = endless_room(&game->wall);
    DUEL.step(game, &(Command){.rows_received = 255}, &(Events){0});
    pass(game, THREAT_TICKS - 2);
    ck_assert_int_eq(endless_room(&game->wall), room);
    pass(game, 1);
    ck_assert_int_eq(endless_room(&game->wall), room - 1);
    pass(game, 10 * TICKS_PER_SECOND);
    EXPECT(DUEL.status(game).phase == PHASE_LOST);
}

TEST(a_lost_ball_costs_a_row_and_serves_itself_however_often_it_is_lost)
{
    Duel *const game = start_still();
    for (int misses = 1; misses <= 6; misses++) {
        game->threat_ticks = THREAT_TICKS;
        court_launch(&game->wall.court, (Vec){5, 330}, (Vec){0, 130});
        pass(game, 1);
        EXPECT(game->threats == misses && DUEL.status(game).phase == PHASE_WAITING);
        pass(game, TICKS_PER_SECOND + 1);
        EXPECT(DUEL.status(game).phase == PHASE_PLAYING);
    }
}

static int ticks_lasted(const Game *game, double clumsiness)
{
    int ticks = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        void *const state = game_start(game, &(GameSetup){.seed = seed});
        Pilot pilot = {.clumsiness = clumsiness, .luck = {seed}};
        for (int i = 0; i < 20000 && game->status(state).phase != PHASE_LOST; i++, ticks++) {
            const Command command = game->autopilot(state, &pilot);
            game->step(state, &command, &(Events){0});
        }
        EXPECT(game->status(state).phase == PHASE_LOST);
        free(state);
    }
    return ticks;
}

TEST_EACH(a_clumsier_autopilot_is_out_sooner_and_none_lasts_for_ever, 2)
{
    const Game *const game = row == 0 ? &DUEL : &RACE;
    EXPECT(ticks_lasted(game, 1) < ticks_lasted(game, 0.45));
}
