#include "games/flappy/flappy.h"
#include "support/harness.h"

static Flappy *start(uint64_t seed)
{
    Flappy *const game = scratch_zeroed(sizeof *game);
    FLAPPY.start(game, &(GameSetup){.seed = seed});
    return game;
}

static void step(Flappy *game, bool flap, int ticks)
{
    for (int i = 0; i < ticks; i++)
        FLAPPY.step(game, &(Command){.action = flap}, &(Events){0});
}

TEST(the_bird_starts_at_the_ceiling_and_falls_to_the_floor_at_128)
{
    Flappy *const game = start(1);
    const Box box = bird_box(&game->bird);
    EXPECT(box.left == 32 && box.top == 0 && box.right == 64 && box.bottom == 32);
    step(game, false, 60);
    EXPECT_NEAR(game->bird.y, 128);
    step(game, false, 60);
    EXPECT(bird_box(&game->bird).bottom == 240 && FLAPPY.status(game).phase == PHASE_PLAYING);
    step(game, true, 200);
    EXPECT(game->bird.y == 0);
}

TEST(a_flap_lifts_at_128_and_fades_by_nine_tenths_a_second)
{
    Flappy *const game = start(1);
    game->bird.y = 100;
    step(game, true, 1);
    EXPECT_NEAR(game->bird.y, 100 - 128.0 / 60);
    step(game, false, 29);
    EXPECT_NEAR(game->bird.flap, 0.55);
    EXPECT_NEAR(bird_fall_speed(&game->bird), 128 - 256 * 0.55);
    step(game, false, 60);
    EXPECT(game->bird.flap == 0);
}

TEST(berries_come_once_a_second_up_to_four_and_cross_at_64)
{
    Flappy *const game = start(1);
    step(game, false, 59);
    EXPECT(game->berry_count == 0);
    for (int second = 1; second <= 6; second++) {
        step(game, false, second == 1 ? 1 : 60);
        game->idle_ticks = 0;
        game->berries[0].y = 0; /* out of the reach of a bird on the floor */
        EXPECT(game->berry_count == (second < 4 ? second : 4));
        EXPECT_NEAR(game->berries[0].x, 352 - 64 * (second - 1));
    }
    step(game, false, 59);
    EXPECT(game->berries[0].x < -30);
    step(game, false, 2);
    EXPECT(game->berries[0].x > 30 && game->score == 0);
}

TEST(berries_come_at_every_height_from_0_to_176)
{
    double lowest = 0;
    double highest = 240;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        Flappy *const game = start(seed);
        step(game, false, 60);
        lowest = fmax(lowest, game->berries[0].y);
        highest = fmin(highest, game->berries[0].y);
    }
    EXPECT(highest == 0 && lowest == 176);
}

TEST_EACH(a_berry_whose_box_touches_the_bird_s_is_a_point, 2)
{
    Flappy *const game = start(1);
    game->bird.y = 208;
    game->berries[game->berry_count++] = (Vec){64, row ? 176 : 175.9};
    step(game, false, 1);
    EXPECT(game->score == row && game->berry_count == 1 - row);
}

TEST(it_plays_itself_after_five_seconds_until_a_flap)
{
    Flappy *const game = start(1);
    step(game, false, 299);
    EXPECT(!FLAPPY.status(game).plays_itself);
    step(game, false, 1);
    EXPECT(FLAPPY.status(game).plays_itself);
    step(game, false, 30 * 60);
    EXPECT(game->score >= 15);
    step(game, true, 1);
    EXPECT(!FLAPPY.status(game).plays_itself && game->bird.flap > 0.98);
}

TEST(it_pauses_after_each_minute_of_playing_itself)
{
    Flappy *const game = start(1);
    for (int tick = 1; tick < 130 * 60; tick++) {
        step(game, false, 1);
        EXPECT(FLAPPY.status(game).wants_pause == (tick == 65 * 60 || tick == 125 * 60));
    }
}
