#include "ui/fresh_press.h"

#include "ui/keys.h"

/* In seconds. A player who was still flapping or steering has noticed the end by then. */
static const double DEAF = 0.8;
/* A key of the game's that comes again this soon is still held, or in the rhythm of play. Any other
 * has no such rhythm, and an impatient player presses it fast. */
static const double SAME_PRESS_IN_PLAY = 0.75;
static const double SAME_PRESS = 0.15;

enum { CLICK = -1 };

FreshPress fresh_press_after(double now)
{
    return (FreshPress){.deaf_until = now + DEAF};
}

bool fresh_press_admits(FreshPress *press, const Input *input)
{
    const int key = input->kind == INPUT_MOUSE_PRESSED ? CLICK : input_key(input);
    if (key == 0)
        return true;
    const bool is_for_play =
        key == CLICK || key == ' ' || keys_horizontal(input) || keys_vertical(input);
    const double same_press = is_for_play ? SAME_PRESS_IN_PLAY : SAME_PRESS;
    const bool goes_on = key == press->stale_key && input->time - press->stale_time < same_press;
    if (input->time >= press->deaf_until && !goes_on)
        return true;
    press->stale_key = key;
    press->stale_time = input->time;
    return false;
}
