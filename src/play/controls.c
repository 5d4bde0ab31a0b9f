#include "play/controls.h"

#include <stdlib.h>

#include "ui/keys.h"

/* A mouse takes over only by moving this far in one go. Less is a bump of the desk. */
enum { MOUSE_CLAIM_COLUMNS = 4, NUDGE_COLUMNS = 2 };
static const double MOUSE_REST_SECONDS = 0.5;
/* A touch screen sends a tap's press and release together, and so can hold no button. */
static const double TAP_SECONDS_MAX = 0.03;
static const double TAP_HOLD_SECONDS = 2;

Controls controls_new(const Game *game)
{
    return (Controls){
        .game = game, .steering.tap_ticks = game->tap_ticks, .mouse_moved = -HUGE_VAL};
}

SteeringMode controls_mode_for(const App *app)
{
    if (app->settings.values[SETTING_KEYS] == KEYS_LATCH)
        return STEERING_LATCH;
    return app->terminal.reports_releases ? STEERING_RELEASES : STEERING_TAP;
}

void controls_set_mode(Controls *controls, SteeringMode mode)
{
    if (mode != controls->steering.mode) {
        controls->steering.mode = mode;
        steering_stop(&controls->steering);
    }
}

void controls_release(Controls *controls)
{
    steering_stop(&controls->steering);
    controls->action = controls->mouse_down = false;
    controls->tap_ends = 0;
}

static bool take_mouse(Controls *controls, const Input *input)
{
    if (input->time - controls->mouse_moved > MOUSE_REST_SECONDS)
        controls->mouse_rest_column = input->column;
    controls->mouse_moved = input->time;

    const bool clicked = input->kind == INPUT_MOUSE_PRESSED;
    const bool led = controls->mouse_leads;
    const bool moved = input->column != controls->mouse_column;
    controls->mouse_column = input->column;
    controls->mouse_down = input->button != BUTTON_NONE;
    controls->action |= clicked;
    if (clicked)
        controls->mouse_pressed = input->time;
    const bool tapped = input->kind == INPUT_MOUSE_RELEASED &&
                        input->time - controls->mouse_pressed < TAP_SECONDS_MAX;
    controls->tap_ends = tapped ? input->time + TAP_HOLD_SECONDS : 0;
    controls->mouse_leads |=
        clicked || abs(input->column - controls->mouse_rest_column) >= MOUSE_CLAIM_COLUMNS;
    if (controls->mouse_leads)
        steering_stop(&controls->steering);
    return clicked || (controls->mouse_leads && (moved || !led));
}

static void take_steering_key(Controls *controls, const Input *input, const Viewport *view)
{
    Steering *const steering = &controls->steering;
    const Control control = input->control;
    const int direction = keys_horizontal(input);
    if (direction != 0) {
        steering_press(steering, direction, input->time);
        controls->steering_codes[direction > 0] = input->code;
    } else if (control == CONTROL_NUDGE_LEFT || control == CONTROL_NUDGE_RIGHT) {
        const double ticks = NUDGE_COLUMNS / (controls->game->paddle_step * view->scale_x);
        steering_nudge(steering, control == CONTROL_NUDGE_LEFT ? -1 : 1,
                       (int)clamp(ticks + 0.5, 1, TICKS_PER_SECOND));
    } else if (control == CONTROL_DOWN) {
        steering_stop(steering);
    } else {
        return;
    }
    controls->mouse_leads = false;
    controls->mouse_rest_column = controls->mouse_column;
}

/* A key that was pressed with Shift may be let go without, and so as another character. */
static void take_release(Controls *controls, const Input *input)
{
    if (input->control == CONTROL_LEFT ||
        (input->code && input->code == controls->steering_codes[0]))
        steering_release(&controls->steering, -1);
    if (input->control == CONTROL_RIGHT ||
        (input->code && input->code == controls->steering_codes[1]))
        steering_release(&controls->steering, 1);
}

bool controls_input(Controls *controls, const Input *input, const Viewport *view)
{
    if (input_is_mouse(input))
        return take_mouse(controls, input);
    const int key = input_key(input);
    if (key == ' ' || keys_vertical(input) < 0) {
        controls->action = true;
        return true;
    }
    if (controls->game->paddle_step == 0)
        return false;

    const int heading = steering_heading(&controls->steering, input->time);
    if (input->kind == INPUT_KEY_RELEASED)
        take_release(controls, input);
    else if (key != 0)
        take_steering_key(controls, input, view);
    const int new_heading = steering_heading(&controls->steering, input->time);
    return new_heading != heading && new_heading != 0;
}

Command controls_tick(Controls *controls, double time, const Viewport *view)
{
    Command command = {.move = steering_tick(&controls->steering, time),
                       .action = controls->action};
    controls->action = false;
    if (controls->mouse_leads && view->scale_x > 0) {
        command.has_pointer = true;
        command.pointer_down = controls->mouse_down || time < controls->tap_ends;
        command.pointer_x = viewport_world_x(view, controls->mouse_column);
    }
    return command;
}

bool controls_are_active(const Controls *controls, double time)
{
    return controls->action || steering_heading(&controls->steering, time) != 0;
}
