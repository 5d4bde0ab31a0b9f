/* What the terminal's bytes mean. */
#ifndef TERM_INPUT_H
#define TERM_INPUT_H

#include <stdbool.h>
#include <wchar.h>

#include "core/control.h"

/* Other keys are their character, in lower case. */
enum {
    INPUT_TAB = '\t',
    INPUT_ENTER = '\r',
    INPUT_ESCAPE = 0x1b,
    INPUT_BACKSPACE = 0x7f,
    INPUT_UP = 0x110000, /* past Unicode */
    INPUT_DOWN,
    INPUT_RIGHT,
    INPUT_LEFT,
    INPUT_HOME,
    INPUT_END,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_DELETE,
};

typedef enum {
    INPUT_KEY,         /* a press or a repeat */
    INPUT_CONTROL_KEY, /* the same with Ctrl held */
    INPUT_KEY_RELEASED,
    INPUT_PASTED, /* one character of a paste, in `text` */
    INPUT_MOUSE_MOVED,
    INPUT_MOUSE_PRESSED,
    INPUT_MOUSE_RELEASED,
    INPUT_WHEEL, /* key: INPUT_UP or INPUT_DOWN */
    INPUT_FOCUS_LOST,
    INPUT_STATUS_REPLY,
    INPUT_KITTY_REPLY,    /* the terminal has the kitty keyboard protocol */
    INPUT_IDENTITY_REPLY, /* to CSI > c; in `identity` */
    INPUT_POSITION_REPLY, /* to CSI 6 n; in `column` and `row` */
} InputKind;

typedef enum { BUTTON_NONE, BUTTON_LEFT, BUTTON_OTHER } Button;

typedef struct {
    InputKind kind;
    double time; /* seconds */
    int key;
    wchar_t text;    /* what the key types, or 0 */
    int code;        /* of the key itself, whatever is held with it; 0 where that is not known */
    Control control; /* the loop leaves this for its client to set */
    int column, row; /* from 0 */
    Button button;   /* the one that is down */
    int identity[3]; /* the model, version and cartridge that the terminal claims */
} Input;

/* The key that was pressed, or 0 for any other input. */
static inline int input_key(const Input *input)
{
    return input->kind == INPUT_KEY ? input->key : 0;
}

static inline Control input_control(const Input *input)
{
    return input->kind == INPUT_KEY ? input->control : CONTROL_NONE;
}

/* The character that was typed or pasted, or 0. */
static inline wchar_t input_text(const Input *input)
{
    return input->kind == INPUT_KEY || input->kind == INPUT_PASTED ? input->text : 0;
}

static inline bool input_is_mouse(const Input *input)
{
    return input->kind >= INPUT_MOUSE_MOVED && input->kind <= INPUT_MOUSE_RELEASED;
}

#endif
