#include "term/steering.h"

#include <math.h>

#include "base/bounds.h"
#include "core/command.h"

/* In seconds. */
static const double SAME_BURST = 0.005;
static const double REPEAT_INTERVAL_MAX = 0.1;
static const double REPEAT_DELAY_MIN = 0.2;
static const double REPEAT_DELAY_MAX = 0.75;

static void tap(Steering *steering, double now)
{
    /* A hold's last repeat was no tap, so it cannot be where the next hold began. */
    steering->tap_before = steering->holding ? (Tap){-HUGE_VAL, 0} : steering->last_tap;
    steering->last_tap = (Tap){now, steering->travelled};
    steering->holding = false;
    steering->glide_ticks =
        min_int(steering->glide_ticks + steering->tap_ticks, 2 * steering->tap_ticks);
}

static void begin_hold(Steering *steering, double now)
{
    /* The last "tap" was really the first repeat, if a repeat delay before it the key went down. */
    const double delay = steering->last_tap.time - steering->tap_before.time;
    const bool delayed = delay >= REPEAT_DELAY_MIN && delay <= REPEAT_DELAY_MAX;
    const Tap began = delayed ? steering->tap_before : steering->last_tap;
    steering->steps_owed = (int)((now - began.time) * TICKS_PER_SECOND + 0.5) -
                           (steering->travelled - began.travelled);
    steering->holding = true;
    steering->glide_ticks = 0;
    steering->repeat_interval = 0;
}

static void guess_at_press(Steering *steering, int direction, double now)
{
    if (direction != steering->direction) {
        steering_stop(steering);
        steering->direction = direction;
        steering->last_press = steering->last_tap.time = -HUGE_VAL;
    }
    const double gap = now - steering->last_press;
    if (gap < SAME_BURST)
        return;
    steering->last_press = now;
    if (gap > REPEAT_INTERVAL_MAX) {
        tap(steering, now);
        return;
    }
    if (!steering->holding)
        begin_hold(steering, now);
    /* A network bunches repeats, so one short gap does not mean that the next will be short. */
    steering->repeat_interval = fmax(gap, 0.8 * steering->repeat_interval);
    steering->hold_ends =
        now + fmin(steering->repeat_interval + 2 * TICK_SECONDS, REPEAT_INTERVAL_MAX);
}

void steering_press(Steering *steering, int direction, double now)
{
    if (steering->mode == STEERING_TAP) {
        guess_at_press(steering, direction, now);
        return;
    }
    bool *const key = direction < 0 ? &steering->left_down : &steering->right_down;
    if (*key)
        return;
    if (steering->mode == STEERING_LATCH)
        steering_stop(steering);
    *key = true;
    /* A press whose release comes in the same tick still moves a step. */
    steering_nudge(steering, direction, 1);
}

void steering_release(Steering *steering, int direction)
{
    if (steering->mode == STEERING_RELEASES)
        *(direction < 0 ? &steering->left_down : &steering->right_down) = false;
}

void steering_nudge(Steering *steering, int direction, int ticks)
{
    if (steering->mode == STEERING_TAP)
        steering_stop(steering);
    steering->direction = direction;
    steering->last_press = steering->last_tap.time = -HUGE_VAL;
    steering->glide_ticks = ticks;
}

void steering_stop(Steering *steering)
{
    *steering = (Steering){.mode = steering->mode, .tap_ticks = steering->tap_ticks};
}

int steering_heading(const Steering *steering, double now)
{
    if (steering->left_down || steering->right_down)
        return steering->right_down - steering->left_down;
    const bool held = steering->holding && now < steering->hold_ends;
    return held || steering->glide_ticks > 0 ? steering->direction : 0;
}

int steering_tick(Steering *steering, double now)
{
    const int heading = steering_heading(steering, now);
    const bool hurries = heading != 0 && steering->holding && steering->steps_owed > 0;
    steering->steps_owed -= hurries;
    count_down(&steering->glide_ticks);
    const int move = hurries ? 2 * heading : heading;
    steering->travelled += move * heading;
    return move;
}
