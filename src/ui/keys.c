#include "ui/keys.h"

#include <stdio.h>
#include <wctype.h>

static Control fixed_control(int key)
{
    switch (key) {
    case INPUT_LEFT:
    case 'h': return CONTROL_LEFT;
    case INPUT_RIGHT:
    case 'l': return CONTROL_RIGHT;
    case INPUT_UP:
    case 'k': return CONTROL_UP;
    case INPUT_DOWN:
    case 'j': return CONTROL_DOWN;
    default: return CONTROL_NONE;
    }
}

static Control bound_control(const Settings *settings, wchar_t key)
{
    for (Control control = CONTROL_NONE + 1; control < CONTROL_COUNT; control++)
        if (settings->keys[control] == key)
            return control;
    return CONTROL_NONE;
}

Control keys_look_up(const Settings *settings, const Input *input)
{
    /* What a key types comes first; some terminals also say where it lies on a US keyboard. */
    Control control = bound_control(settings, (wchar_t)towlower((wint_t)input->text));
    if (control == CONTROL_NONE)
        control = bound_control(settings, input->key);
    return control != CONTROL_NONE ? control : fixed_control(input->key);
}

const char *keys_name(wchar_t key, char name[KEY_NAME_BYTES])
{
    if (key == L' ' || key == INPUT_ENTER)
        snprintf(name, KEY_NAME_BYTES, "%s", key == L' ' ? "Space" : "Enter");
    else
        snprintf(name, KEY_NAME_BYTES, "%lc", towupper((wint_t)key));
    return name;
}

static int direction(const Input *input, Control backwards, Control forwards)
{
    return input_control(input) == backwards ? -1 : input_control(input) == forwards ? 1 : 0;
}

int keys_horizontal(const Input *input)
{
    return direction(input, CONTROL_LEFT, CONTROL_RIGHT);
}

int keys_vertical(const Input *input)
{
    return direction(input, CONTROL_UP, CONTROL_DOWN);
}

bool keys_leave(const Input *input)
{
    return input_key(input) == INPUT_ESCAPE || input_control(input) == CONTROL_QUIT;
}
