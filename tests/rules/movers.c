/* Sliding rows, portals, creatures and bosses, and the tally of a cleared level. */
#include <stdlib.h>

#include "games/breakout/creatures.h"
#include "levels/lvl.h"
#include "support/court.h"
#include "support/harness.h"

#define BOSS "level:\nboss: 240,100,4,Moth\nshape: MMMMMMMM\nshape: m......m\n"

static const char *written(const Pack *pack)
{
    enum { BYTES = 1 << 16 };
    char *const text = scratch_zeroed(BYTES);
    FILE *const out = fmemopen(text, BYTES, "w");
    lvl_spell_pack(out, pack);
    fclose(out);
    return text;
}

TEST(what_moves_is_written_back_as_it_was_read)
{
    const Pack *const pack = court_pack("campaign");
    const Pack *const again = court_pack(written(pack));
    ck_assert_str_eq(written(again), written(pack));
    ck_assert_str_eq(again->ending, pack->ending);
    for (int i = 0; i < pack->count; i++) {
        const Level *const a = &pack->levels[i];
        const Level *const b = &again->levels[i];
        EXPECT(a->par == b->par && strcmp(a->story, b->story) == 0 && !a->movers == !b->movers);
        EXPECT(level_identity(a) == level_identity(b));
    }
    EXPECT(pack_identity(court_pack("level:\nslide: 1,1,9,5\nR")) !=
           pack_identity(court_pack("level:\nR")));
}

TEST(case_and_spaces_in_those_lines_change_nothing)
{
    ck_assert_str_eq(written(court_pack("level:\r\nBOSS :240 , 100,\t4 , Moth \r\nShape: M "
                                        "m\r\nAttack: AIM , 3\r\nDrops:Multi")),
                     written(court_pack(
                         "level:\nboss: 240,100,4,Moth\nshape: Mm\nattack: aim,3\ndrops: multi")));
}

TEST(a_no_break_space_ends_a_word_and_a_name_may_begin_with_a_digit)
{
    EXPECT_WITHIN(
        written(court_pack("level:\nboss: 240,100,4,7 Heads\nattack: aim\u00a0,3\nR(wide\u00a0)")),
        "boss: 240,100,4,7 Heads\nattack: aim,3\n35,35,5,25,10,\nR(W)\n");
}

static const char *const MISTAKES[][2] = {
    {"slide: 3,2,10,5", "swap them"},
    {"slide: 1,2,10,5\nslide: 2,3,10,5", "slides already"},
    {"slide: 1,2,10,0", "seconds must be"},
    {"portal: 50,50,60,60", "ends touch"},
    {"portal: 50,50,200,290", "paddle's lane"},
    {"move: 10,10,5", "belongs to a creature"},
    {"creature: 240,100,2\nmove: 300,0,5", "would leave the field"},
    {"creature: 240,100,2\nhurt: 2", "from 1 to 1"},
    {"creature: 240,100,2\nattack: bite,3", "unknown attack"},
    {"creature: 240,100,2\ndrops: cake", "unknown pickup"},
    {"creature: 240,100,2\nshape: MxM", "3:9: a shape is made of"},
    {"creature: 240,100,2 ; bee", "line of its own"},
    {"par: 0", "par must be"},
    {"ending: fin", "top of the file"},
};

TEST_EACH(a_mistake_in_them_is_named, COUNT_OF(MISTAKES))
{
    Pack pack = pack_new();
    Error error;
    char text[128];
    snprintf(text, sizeof text, "level:\n%s\nR\n", MISTAKES[row][0]);
    EXPECT(!lvl_read(text, "p", &pack, &error));
    EXPECT_WITHIN(error.message, MISTAKES[row][1]);
    pack_free(&pack);
}

TEST(a_sliding_brick_is_met_where_it_has_slid_to)
{
    Breakout *const game = court_start("level:\nslide: 1,1,100,4\n100,100,0,20,10,R|R", PURE);
    court_wait(game, 55, EVENT_SCORED);
    court_launch(game, (Vec){210, 125}, (Vec){0, -130});
    EXPECT(court_step(game, (Command){0}, 10, EVENT_BRICK_BROKEN) == 1);
    EXPECT(grid_at(&game->grid, 0, 0).kind == BRICK_NONE);
}

TEST(a_ball_leaves_a_portal_s_other_end_as_it_entered)
{
    Breakout *const game = court_start("level:\nportal: 100,200,400,120\nR", PURE);
    const Ball *const ball = court_launch(game, (Vec){100, 225}, (Vec){0, -120});
    EXPECT(court_step(game, (Command){0}, 20, EVENT_PORTAL) == 1);
    EXPECT(ball->centre.x == 400 && fabs(ball->centre.y - 88) < 1e-6 && ball->velocity.y == -120);
}

static void hit_boss(Breakout *game)
{
    court_launch(game, (Vec){game->creatures[0].centre.x, 120}, (Vec){0, -130});
    court_step(game, (Command){0}, 15, EVENT_SCORED);
}

TEST(a_boss_changes_as_it_is_hurt_and_its_end_ends_the_level)
{
    Breakout *const game =
        court_start(BOSS "drops: laser\nhurt: 2\nmove: 50,0,8\n35,10,5,25,10,RR", NORMAL);
    hit_boss(game);
    EXPECT(creatures_boss_hits_left(game) == 3 && game->falling_count == 0 &&
           game->creatures[0].centre.x == 240);
    hit_boss(game);
    court_wait(game, 20, EVENT_SCORED);
    EXPECT(game->falling[0].pickup == PICKUP_LASER && game->creatures[0].centre.x != 240);
    hit_boss(game);
    EXPECT(game->stage == STAGE_RALLY);
    hit_boss(game);
    EXPECT(game->stage == STAGE_CLEARED && grid_count_breakable(&game->grid) == 0);
}

TEST(a_boss_outlasts_its_bricks_and_gets_no_lightning)
{
    Breakout *const game = court_start(BOSS "35,10,5,25,10,RR", NORMAL);
    game->idle_returns = 0;
    court_hit(game, 0, 0);
    EXPECT(court_wait(game, 40 * 60, EVENT_LIGHTNING) == 0);
    court_hit(game, 1, 0);
    EXPECT(game->breakable_left == 0 && game->stage == STAGE_RALLY);
}

TEST(a_bolt_narrows_the_paddle_for_a_while_and_takes_no_life)
{
    Breakout *const game = court_start(BOSS "attack: aim,20\n", NORMAL);
    game->paddle.x = 300;
    EXPECT(court_wait(game, 23 * 60, EVENT_PADDLE_STRUCK) == 1 && game->paddle.width == 72);
    court_wait(game, 4 * 60, EVENT_SCORED);
    EXPECT(game->paddle.width == 108 && game->spare_lives == SPARE_LIVES);
}

static bool is_inside_a_mover(const Breakout *game, Box body)
{
    for (int i = 0; i < game->movers.creature_count; i++)
        if (game->creatures[i].hits > 0 && box_overlaps(body, creatures_box(game, i)))
            return true;
    for (int place = 0; place < grid_places(&game->grid); place++)
        if (game->grid.bricks[place].kind != BRICK_NONE &&
            box_overlaps(body, grid_brick_box(&game->grid, place)))
            return true;
    return false;
}

/* There is room for a ball all round these, so none is ever pinched. */
TEST_EACH(at_any_speed_no_ball_gets_into_what_moves, 20)
{
    Breakout *const game = court_start(
        scratch_format("level:\nslide: 1,1,150,%d\ncreature: 240,150,999\nmove: 190,40,%d\n"
                       "170,40,5,25,10,!R--!R||||||||||||||-------R",
                       1 + row % 5, 1 + row % 7),
        PURE);
    Rng rng = {(uint64_t)row};
    const double speed = row % 2 ? 130 : 1300;
    const Ball *const ball = court_launch(
        game, (Vec){30, 80}, vec_scaled(ball_heading(rng_between(&rng, -1, 1)), speed));
    game->grid.bricks[grid_places(&game->grid) - 1].kind = BRICK_NONE;
    for (int tick = 0; tick < 3000; tick++) {
        game->pickup_ends[PICKUP_FLOOR] = game->tick + 9;
        court_step(game, (Command){0}, 1, EVENT_SCORED);
        EXPECT(game->ball_count == 1 && !is_inside_a_mover(game, box_grown(ball_box(ball), -1e-6)));
    }
    EXPECT(game->creatures[0].hits < 999);
}

TEST_EACH(no_ball_of_the_campaign_leaves_the_field_or_stays_pinched, 35)
{
    Breakout *const game = court_start(
        "campaign", (GameSetup){.seed = 5, .level = row, .difficulty = DIFFICULTY_HARD});
    Pilot pilot = {0};
    int samples = 0;
    int pinched = 0;
    while (game->stage < STAGE_CLEARED && game->tick < 2500) {
        court_step(game, BREAKOUT.autopilot(game, &pilot), 1, EVENT_SCORED);
        for (int i = 0; i < game->ball_count; i++, samples++) {
            const Box body = box_grown(ball_box(&game->balls[i].body), -1e-6);
            EXPECT(body.left > 0 && body.top > 0 && body.right < game->grid.field.width);
            pinched += is_inside_a_mover(game, body);
        }
    }
    ck_assert_int_le(pinched, movers_are_any(&game->movers) ? samples / 20 : 0);
}

TEST_EACH(stars_and_bonuses_follow_the_play, 3)
{
    Breakout *const game = court_start("level:\npar: 10\nRR\nlevel:\nR", NORMAL);
    if (row == 1)
        court_lose_ball(game);
    court_hit(game, 0, 0);
    court_wait(game, row == 2 ? 10 * 60 : 3 * 60, EVENT_SCORED);
    court_hit(game, 1, 0);
    const GameStatus status = BREAKOUT.status(game);
    EXPECT(status.stars ==
           (STAR_CLEARED | (row == 1 ? 0U : STAR_NO_MISS) | (row == 2 ? 0U : STAR_UNDER_PAR)));
    ck_assert_int_eq(status.level_score, 20 + 10 + (row == 1 ? 0 : 500) + (row == 2 ? 0 : 7 * 25));

    court_step(game, (Command){.action = true}, 5, EVENT_SCORED);
    court_step(game, (Command){0}, 30, EVENT_SCORED);
    EXPECT(game->stage == STAGE_CLEARED);
    court_step(game, (Command){.action = true}, 1, EVENT_SCORED);
    EXPECT(game->stage == STAGE_SERVING && game->score == status.score &&
           BREAKOUT.status(game).stars == 0);
}

TEST(a_pack_s_ending_comes_before_the_win)
{
    Breakout *const game = court_start("ending: Home.\nlevel:\nR", NORMAL);
    court_hit(game, 0, 0);
    court_step(game, (Command){0}, TALLY_TICKS + 60, EVENT_SCORED);
    EXPECT(game->stage == STAGE_ENDING);
    court_step(game, (Command){.action = true}, 1, EVENT_SCORED);
    EXPECT(BREAKOUT.status(game).phase == PHASE_WON);
}

TEST_EACH(a_saved_boss_fight_goes_on_alike, 5)
{
    const GameSetup setup = {.seed = 3, .pack = court_pack("campaign"), .level = 7 * row + 6};
    Breakout *const game = game_start(&BREAKOUT, &setup);
    Pilot pilot = {0};
    while (game->tick < 700)
        court_step(game, BREAKOUT.autopilot(game, &pilot), 1, EVENT_SCORED);
    char *const saved = game_save(&BREAKOUT, game);
    Breakout *const restored = game_restore(&BREAKOUT, &setup, saved);
    EXPECT(restored && creatures_boss_hits_left(restored) > 0);
    while (game->tick < 1400) {
        const Command command = BREAKOUT.autopilot(game, &pilot);
        court_step(game, command, 1, EVENT_SCORED);
        court_step(restored, command, 1, EVENT_SCORED);
    }
    char *const ends[] = {game_save(&BREAKOUT, game), game_save(&BREAKOUT, restored)};
    ck_assert_str_eq(ends[0], ends[1]);
    free(ends[0]);
    free(ends[1]);
    free(saved);
    free(restored);
    free(game);
}
