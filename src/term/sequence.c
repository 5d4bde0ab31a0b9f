#include "term/sequence.h"

#include <string.h>
#include <wctype.h>

#include "base/memory.h"

enum { FIELDS = 3, PARTS = 3, NUMBER_MAX = 0x10ffff };
enum { WITH_SHIFT = 1, WITH_CTRL = 4, WITH_CAPS_LOCK = 64 };
enum { KITTY_RELEASE = 3, PRIVATE_KEYS_FIRST = 0xe000, PRIVATE_KEYS_LAST = 0xf8ff };
enum { KEYPAD_0 = 57399, KEYPAD_9 = 57408, KEYPAD_ENTER = 57414, KEYPAD_LEFT = 57417 };

/* "1:2;3" is {{1, 2}, {3}}. What is left out is 0. */
typedef struct {
    int values[FIELDS][PARTS];
} Numbers;

static Numbers read_numbers(const char *text)
{
    Numbers numbers = {0};
    int part = 0;
    for (int field = 0; *text && field < FIELDS; text++) {
        if (*text == ';') {
            field++;
            part = 0;
        } else if (*text == ':') {
            part++;
        } else if (*text >= '0' && *text <= '9' && part < PARTS) {
            int *const value = &numbers.values[field][part];
            *value = *value * 10 + (*text - '0');
            *value = *value > NUMBER_MAX ? NUMBER_MAX : *value;
        }
    }
    return numbers;
}

Input sequence_typed(wchar_t character)
{
    return (Input){.kind = INPUT_KEY,
                   .key = (int)towlower((wint_t)character),
                   .text = iswprint((wint_t)character) ? character : 0};
}

bool sequence_mouse(int code, int x, int y, bool released, Input *input)
{
    enum { BUTTON_BITS = 3, NO_BUTTON = 3, MOTION = 32, WHEEL = 64 };
    const int button = code & BUTTON_BITS;
    *input = (Input){.column = x - 1, .row = y - 1};
    if (code >= WHEEL) {
        input->kind = INPUT_WHEEL;
        input->key = button == 0 ? INPUT_UP : INPUT_DOWN;
        return button < 2 && code < 2 * WHEEL && !released;
    }
    input->kind = released        ? INPUT_MOUSE_RELEASED
                  : code & MOTION ? INPUT_MOUSE_MOVED
                                  : INPUT_MOUSE_PRESSED;
    input->button = released || button == NO_BUTTON ? BUTTON_NONE
                    : button == 0                   ? BUTTON_LEFT
                                                    : BUTTON_OTHER;
    return true;
}

static bool decode_kitty_key(const int codes[PARTS], int modifiers, Input *input)
{
    static const int KEYPAD_KEYS[] = {INPUT_LEFT,    INPUT_RIGHT,     INPUT_UP,   INPUT_DOWN,
                                      INPUT_PAGE_UP, INPUT_PAGE_DOWN, INPUT_HOME, INPUT_END};
    const int code = codes[0];
    const int shifted = codes[1];
    const int in_base_layout = codes[2];
    if (code >= KEYPAD_LEFT && code < KEYPAD_LEFT + COUNT_OF(KEYPAD_KEYS))
        *input = (Input){.key = KEYPAD_KEYS[code - KEYPAD_LEFT]};
    else if (code == KEYPAD_ENTER || (code >= KEYPAD_0 && code <= KEYPAD_9))
        *input = sequence_typed(code == KEYPAD_ENTER ? INPUT_ENTER : '0' + code - KEYPAD_0);
    else if (code == 0 || (code >= PRIVATE_KEYS_FIRST && code <= PRIVATE_KEYS_LAST))
        return false; /* Shift, Ctrl and their like report too */
    else if (modifiers & WITH_SHIFT && shifted)
        *input = sequence_typed(shifted);
    else
        *input =
            sequence_typed(modifiers & WITH_CAPS_LOCK ? (wchar_t)towupper((wint_t)code) : code);

    /* Going by position makes Cyrillic work; doing so only there lets AZERTY keep its letters. */
    if (code >= 0x80 && in_base_layout)
        input->key = in_base_layout;
    return true;
}

static int named_key(char final, int number)
{
    static const char LETTERS[] = "ABCDHF";
    static const int NUMBERED[] = {
        [1] = INPUT_HOME,      [3] = INPUT_DELETE, [4] = INPUT_END, [5] = INPUT_PAGE_UP,
        [6] = INPUT_PAGE_DOWN, [7] = INPUT_HOME,   [8] = INPUT_END};
    if (final == '~')
        return number < COUNT_OF(NUMBERED) ? NUMBERED[number] : 0;
    const char *const letter = strchr(LETTERS, final);
    return letter ? INPUT_UP + (int)(letter - LETTERS) : 0;
}

static bool decode_key(const Numbers *numbers, char final, Input *input)
{
    const int modifiers = numbers->values[1][0] > 0 ? numbers->values[1][0] - 1 : 0;
    *input = (Input){.key = named_key(final, numbers->values[0][0])};
    if (final == 'u' ? !decode_kitty_key(numbers->values[0], modifiers, input) : !input->key)
        return false;
    input->kind = numbers->values[1][1] == KITTY_RELEASE ? INPUT_KEY_RELEASED
                  : modifiers & WITH_CTRL                ? INPUT_CONTROL_KEY
                                                         : INPUT_KEY;
    return true;
}

bool sequence_decode(const char *body, Input *input)
{
    const char final = body[strlen(body) - 1];
    const Numbers numbers = read_numbers(body);
    if (*body == '<' && (final == 'M' || final == 'm'))
        return sequence_mouse(numbers.values[0][0], numbers.values[1][0], numbers.values[2][0],
                              final == 'm', input);
    if (*body == '>') {
        *input =
            (Input){.kind = INPUT_IDENTITY_REPLY,
                    .identity = {numbers.values[0][0], numbers.values[1][0], numbers.values[2][0]}};
        return final == 'c';
    }
    if (final == 'R') {
        *input = (Input){.kind = INPUT_POSITION_REPLY,
                         .row = numbers.values[0][0] - 1,
                         .column = numbers.values[1][0] - 1};
        return true;
    }
    if (*body == '?') {
        *input = (Input){.kind = INPUT_KITTY_REPLY};
        return final == 'u';
    }
    if (final == 'n' || final == 'O') {
        *input = (Input){.kind = final == 'n' ? INPUT_STATUS_REPLY : INPUT_FOCUS_LOST};
        return true;
    }
    return decode_key(&numbers, final, input);
}
