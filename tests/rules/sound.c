/* The samples, and when there are any. */
#include <stdlib.h>

#include "levels/pickup.h"
#include "play/game_list.h"
#include "support/aplay.h"
#include "support/headless.h"

enum { SAMPLES_PER_TICK = SAMPLES_PER_SECOND / TICKS_PER_SECOND };

static Tunes tunes;
static Mixer mixer;
static int16_t samples[SAMPLES_PER_SECOND];

static void pass_ticks(int count)
{
    for (int i = 0; i < count; i++)
        tunes_tick(&tunes);
}

/* Returns how many samples it took. */
static int play_out(void)
{
    int count = 0;
    for (; !mixer_is_silent(&mixer); count++) {
        EXPECT(count < COUNT_OF(samples));
        mixer_take(&mixer, &samples[count], 1);
    }
    return count;
}

static int play_event(EventKind kind, int detail)
{
    tunes_play_event(&tunes, &(Event){.kind = kind, .detail = detail}, &mixer);
    return play_out();
}

/* In its first 45 ms, before any second note. */
static int cycles_of(EventKind kind)
{
    enum { COUNT = SAMPLES_PER_SECOND * 45 / 1000 };
    EXPECT(play_event(kind, 0) >= COUNT);
    int cycles = 0;
    for (int i = 1; i < COUNT; i++)
        cycles += samples[i - 1] < 0 && samples[i] >= 0;
    return cycles;
}

TEST_EACH(pitch_rises_along_a_combo_and_falls_back_when_it_ends, 2)
{
    const EventKind kind = row ? EVENT_BERRY_EATEN : EVENT_BRICK_BROKEN;
    const int first = cycles_of(kind);
    int last = first;
    for (int i = 0; i < 12; i++) {
        pass_ticks(TICKS_PER_SECOND);
        const int cycles = cycles_of(kind);
        ck_assert_int_gt(cycles, last);
        last = cycles;
    }
    pass_ticks(TICKS_PER_SECOND);
    ck_assert_int_eq(cycles_of(kind), last);
    pass_ticks(2 * TICKS_PER_SECOND);
    ck_assert_int_eq(cycles_of(kind), first);
}

TEST(each_sound_is_its_own_and_begins_and_ends_without_a_click)
{
    double energies[EVENT_KIND_COUNT];
    int heard = 0;
    for (EventKind kind = 0; (int)kind < EVENT_KIND_COUNT; kind++) {
        tunes = (Tunes){0};
        const int count = play_event(kind, 0);
        if (count == 0)
            continue;
        EXPECT(samples[0] == 0 && abs(samples[1]) < 200 && abs(samples[count - 1]) < 10);
        double energy = 0;
        for (int i = 0; i < count; i++)
            energy += (double)samples[i] * samples[i];
        EXPECT(sqrt(energy / count) > 500);
        for (int i = 0; i < heard; i++)
            EXPECT(energies[i] != energy);
        energies[heard++] = energy;
    }
    EXPECT(heard >= 12 && play_event(EVENT_SCORED, 10) == 0);
}

TEST(a_bad_pickup_sounds_unlike_a_good_one)
{
    const int good = play_event(EVENT_PICKUP_CAUGHT, PICKUP_WIDE);
    pass_ticks(TICKS_PER_SECOND);
    EXPECT(play_event(EVENT_PICKUP_CAUGHT, PICKUP_NARROW) != good);
}

TEST(notes_that_overlap_make_no_step_in_the_wave)
{
    /* The most that two such waves can move in a sample, and a little for their attack. */
    const double step_max = 2 * 0.3 * INT16_MAX * 2 * M_PI * 262 / SAMPLES_PER_SECOND;
    for (int i = 0; i < 9; i++)
        mixer_add(&mixer, (Note){.delay = i * 0.051, .seconds = 0.1, .volume = 0.3});
    const int count = play_out();
    for (int i = 1; i < count; i++)
        EXPECT(abs(samples[i] - samples[i - 1]) < step_max);
}

TEST(everything_at_once_is_loud_but_does_not_clip)
{
    int peak = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        pass_ticks(1);
        for (int i = 0; i < 10 * EVENT_KIND_COUNT; i++)
            tunes_play_event(&tunes, &(Event){.kind = (EventKind)(i % EVENT_KIND_COUNT)}, &mixer);
        mixer_take(&mixer, samples, SAMPLES_PER_TICK);
        for (int i = 0; i < SAMPLES_PER_TICK; i++)
            peak = max_int(peak, abs(samples[i]));
    }
    EXPECT(peak > INT16_MAX / 3 && peak < INT16_MAX * 2 / 3);
}

static bool sounds_within(Headless *headless, int seconds)
{
    for (int i = 0; i < seconds * TICKS_PER_SECOND && mixer_is_silent(&headless->app.sound.mixer);
         i++)
        headless_pass(headless, TICK_SECONDS);
    return !mixer_is_silent(&headless->app.sound.mixer);
}

TEST(every_game_is_heard_even_without_effects_but_the_title_s_demo_is_not)
{
    aplay_install(APLAY_STALLS);
    for (int i = 0; i < GAME_COUNT; i++) {
        Headless *const game = headless_start(
            scratch_format("%s --autoplay --effects off --sound on", GAME_LIST[i].name));
        ck_assert_msg(sounds_within(game, 30), "%s", GAME_LIST[i].name);
        headless_stop(game);
    }
    EXPECT(!sounds_within(headless_start("--sound on"), 10));
    EXPECT(!sounds_within(headless_start("juggle"), 10));
}

TEST(an_aplay_that_stalls_holds_nothing_up_and_silence_sets_no_timer)
{
    aplay_install(APLAY_STALLS);
    Headless *const game = headless_start("juggle --autoplay --sound on");
    headless_pass(game, 20); /* far more than a pipe holds */
    EXPECT(sounds_within(game, 10));
    EXPECT(game->client.tend(&game->app, game->now).next_time < game->now + 0.05);
    headless_pass(headless_press(game, "p"), 2);
    EXPECT(isinf(game->client.tend(&game->app, game->now).next_time));
}

TEST(the_bell_waits_until_the_loss_is_seen_and_a_rewind_takes_it_back)
{
    Sound sound = {0};
    sound_set_outlet(&sound, OUTLET_BELL);
    sound_lose_life(&sound, 5);
    EXPECT(!sound_take_bell(&sound, 4) && sound_take_bell(&sound, 5) &&
           !sound_take_bell(&sound, 6));
    sound_lose_life(&sound, 7);
    sound_take_back(&sound);
    EXPECT(!sound_take_bell(&sound, 8));
}
