/* Keys and mouse to commands, and the clock to ticks. At 80 columns a step is one column. */
#include <stdlib.h>

#include "games/breakout/breakout.h"
#include "play/controls.h"
#include "support/harness.h"
#include "term/tick_clock.h"
#include "ui/keys.h"

typedef struct {
    int steps;
    double last_moved;
} Travel;

/* Presses right at the given times, for as many seconds. */
static Travel travel(const double *presses, int count, double seconds)
{
    Steering steering = {.tap_ticks = 8};
    Travel result = {0};
    for (int tick = 1, next = 0; tick <= seconds * 60 + 0.01; tick++) {
        for (; next < count && presses[next] < tick / 60.0; next++)
            steering_press(&steering, 1, 10 + presses[next]);
        const int move = steering_tick(&steering, 10 + tick / 60.0);
        result.steps += move;
        result.last_moved = move ? tick / 60.0 : result.last_moved;
    }
    return result;
}

static const struct {
    double delay, interval;
    int steps_in_a_second;
    double stops_within;
} KEYBOARDS[] = {{0.25, 0.033, 60, 0.067}, {0.5, 0.04, 60, 0.083}, {0.66, 0.083, 44, 0.1}};

TEST_EACH(a_held_key_catches_up_and_stops_promptly, COUNT_OF(KEYBOARDS))
{
    double presses[40] = {0};
    for (int i = 1; i < COUNT_OF(presses); i++)
        presses[i] = KEYBOARDS[row].delay + (i - 1) * KEYBOARDS[row].interval;
    EXPECT(abs(travel(presses, COUNT_OF(presses), 1).steps - KEYBOARDS[row].steps_in_a_second) <=
           2);
    for (int count = 10; count < COUNT_OF(presses); count++)
        EXPECT(travel(presses, count, 6).last_moved - presses[count - 1] <=
               KEYBOARDS[row].stops_within);
}

TEST(taps_glide_and_add_up_but_a_burst_does_not)
{
    double presses[200];
    for (int i = 0; i < 5; i++)
        presses[i] = i / 7.0;
    ck_assert_int_eq(travel(presses, 1, 2).steps, 8);
    ck_assert_int_eq(travel(presses, 5, 2).steps, 40);
    for (int i = 0; i < COUNT_OF(presses); i++)
        presses[i] = 0.01 + i * 5e-5;
    EXPECT(travel(presses, COUNT_OF(presses), 2).steps <= 8);
}

static const Viewport VIEW = {.scale_x = 1 / 6.0};

static bool give(Controls *controls, InputKind kind, int key_or_column, double time)
{
    Input input = {.kind = kind,
                   .time = time,
                   .key = key_or_column,
                   .column = key_or_column,
                   .row = 5,
                   .button = kind == INPUT_MOUSE_PRESSED ? BUTTON_LEFT : BUTTON_NONE};
    input.control = keys_look_up(&SETTINGS_DEFAULT, &input);
    return controls_input(controls, &input, &VIEW);
}

static int steps_over(Controls *controls, int ticks)
{
    int steps = 0;
    for (int i = 0; i < ticks; i++)
        steps += controls_tick(controls, 50, &VIEW).move;
    return steps;
}

TEST(the_opposite_key_reverses_at_once_and_the_stop_key_stops)
{
    Controls controls = controls_new(&BREAKOUT);
    EXPECT(give(&controls, INPUT_KEY, 'd', 1) && steps_over(&controls, 2) == 2);
    EXPECT(give(&controls, INPUT_KEY, 'h', 1.03) && steps_over(&controls, 1) == -1);
    give(&controls, INPUT_KEY, INPUT_DOWN, 1.05);
    EXPECT(steps_over(&controls, 20) == 0);
    EXPECT(give(&controls, INPUT_KEY, '.', 2) && steps_over(&controls, 20) == 2);
}

TEST(with_releases_a_key_moves_while_down_and_both_together_cancel)
{
    Controls controls = controls_new(&BREAKOUT);
    controls_set_mode(&controls, STEERING_RELEASES);
    give(&controls, INPUT_KEY, INPUT_LEFT, 1);
    EXPECT(steps_over(&controls, 100) == -100);
    give(&controls, INPUT_KEY, 'd', 3);
    EXPECT(steps_over(&controls, 10) == 0);
    EXPECT(give(&controls, INPUT_KEY_RELEASED, INPUT_LEFT, 4) && steps_over(&controls, 10) == 10);
    give(&controls, INPUT_KEY_RELEASED, 'd', 5);
    EXPECT(steps_over(&controls, 10) == 0);
}

TEST(a_latch_goes_on_until_it_is_turned_or_stopped)
{
    Controls controls = controls_new(&BREAKOUT);
    controls_set_mode(&controls, STEERING_LATCH);
    give(&controls, INPUT_KEY, 'l', 1);
    give(&controls, INPUT_KEY_RELEASED, 'l', 1.1);
    EXPECT(steps_over(&controls, 100) == 100);
    give(&controls, INPUT_KEY, 'a', 3);
    EXPECT(steps_over(&controls, 10) == -10);
    give(&controls, INPUT_KEY, 's', 4);
    EXPECT(steps_over(&controls, 10) == 0);
}

TEST(the_device_used_last_has_control_but_a_bump_does_not_count)
{
    Controls controls = controls_new(&BREAKOUT);
    for (int bump = 0; bump < 10; bump++) {
        give(&controls, INPUT_MOUSE_MOVED, 2 * bump, bump);
        give(&controls, INPUT_MOUSE_MOVED, 2 * bump + 2, bump + 0.05);
    }
    EXPECT(!controls_tick(&controls, 10, &VIEW).has_pointer);
    give(&controls, INPUT_MOUSE_MOVED, 24, 9.1);
    EXPECT_NEAR(controls_tick(&controls, 10, &VIEW).pointer_x, 24.5 * 6);
    give(&controls, INPUT_KEY, 'a', 9.2);
    give(&controls, INPUT_MOUSE_MOVED, 25, 9.3);
    EXPECT(!controls_tick(&controls, 10, &VIEW).has_pointer);
    give(&controls, INPUT_MOUSE_PRESSED, 25, 11);
    const Command clicked = controls_tick(&controls, 11, &VIEW);
    EXPECT(clicked.has_pointer && clicked.pointer_down && clicked.action);
}

TEST_EACH(there_are_sixty_ticks_a_second_however_many_keys_come, 3)
{
    static const int KEYS_PER_SECOND[] = {0, 30, 6000};
    TickClock tick_clock = {.began = 5};
    int ticks = 0;
    for (int moment = 1; moment <= 60000; moment++) {
        const double now = 5 + moment / 6000.0;
        if (moment * KEYS_PER_SECOND[row] % 6000 == 0 && row > 0)
            ticks += tick_clock_borrow(&tick_clock, now);
        while (moment % 100 == 0 && tick_clock_take(&tick_clock, now, 6))
            ticks++;
    }
    EXPECT(ticks == 600 || ticks == 601); /* one may be borrowed */
}

TEST(a_stall_is_not_caught_up)
{
    TickClock tick_clock = {0};
    int ticks = 0;
    while (tick_clock_take(&tick_clock, 100, 6))
        ticks++;
    ck_assert_int_eq(ticks, 6);
}
