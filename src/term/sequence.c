#include "term/sequence.h"

#include <string.h>
#include <wctype.h>

#include "base/memory.h"

enum { FIELDS = 3, PARTS = SEQUENCE_INPUTS_MAX, NUMBER_MAX = 0x10ffff };
enum { WITH_SHIFT = 1, WITH_CTRL = 4, WITH_CAPS_LOCK = 64, WITH_NUM_LOCK = 128 };
enum { KITTY_RELEASE = 3, PRIVATE_KEYS_FIRST = 0xe000, PRIVATE_KEYS_LAST = 0xf8ff };
enum { KEYPAD_0 = 57399, KEYPAD_LEFT = 57417 };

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
                   .text = character >= L' ' && !iswcntrl((wint_t)character) ? character : 0};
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
    static const int KEYPAD_KEYS[] = {
        INPUT_LEFT,      INPUT_RIGHT, INPUT_UP,  INPUT_DOWN, INPUT_PAGE_UP,
        INPUT_PAGE_DOWN, INPUT_HOME,  INPUT_END, 0,          INPUT_DELETE};
    static const char KEYPAD_CHARACTERS[] = "0123456789./*-+\r=,";
    const int code = codes[0];
    const int shifted = codes[1];
    const int in_base_layout = codes[2];
    if (code >= KEYPAD_LEFT && code < KEYPAD_LEFT + COUNT_OF(KEYPAD_KEYS))
        *input = (Input){.key = KEYPAD_KEYS[code - KEYPAD_LEFT]};
    else if (code >= KEYPAD_0 && code < KEYPAD_LEFT)
        *input = sequence_typed(KEYPAD_CHARACTERS[code - KEYPAD_0]);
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
    input->code = code;
    return input->key != 0;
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

/* The text that the terminal says a key typed outranks what its code suggests. Characters after the
 * first are no key of their own. */
static int add_text(const int text[PARTS], bool is_key, Input *inputs)
{
    int count = 0;
    for (; count < PARTS && text[count] != 0; count++) {
        const Input typed = sequence_typed(text[count]);
        if (count == 0 && is_key)
            inputs[0].text = typed.text;
        else
            inputs[count] = count == 0 ? typed : (Input){.kind = INPUT_PASTED, .text = typed.text};
    }
    return count > 0 ? count : is_key;
}

static int decode_key(const Numbers *numbers, char final, Input *inputs)
{
    const int modifiers = numbers->values[1][0] > 0 ? numbers->values[1][0] - 1 : 0;
    *inputs = (Input){.key = named_key(final, numbers->values[0][0])};
    const bool is_key =
        final == 'u' ? decode_kitty_key(numbers->values[0], modifiers, inputs) : inputs->key != 0;
    /* A release counts whatever is held, or a key could stay down for good. */
    if (numbers->values[1][1] == KITTY_RELEASE) {
        inputs->kind = INPUT_KEY_RELEASED;
        return is_key;
    }
    /* Chords with Alt or Super belong to the desktop. */
    if (modifiers & ~(WITH_SHIFT | WITH_CTRL | WITH_CAPS_LOCK | WITH_NUM_LOCK))
        return 0;
    inputs->kind = modifiers & WITH_CTRL ? INPUT_CONTROL_KEY : INPUT_KEY;
    return final == 'u' && inputs->kind == INPUT_KEY ? add_text(numbers->values[2], is_key, inputs)
                                                     : is_key;
}

/* The keypad, in a terminal that another program has left in application mode. */
static bool decode_keypad(char final, Input *input)
{
    *input = sequence_typed(final - '@');
    return final == 'M' || (final >= 'j' && final <= 'y');
}

static bool decode_report(char prefix, const Numbers *numbers, char final, Input *input)
{
    const int first = numbers->values[0][0];
    const int second = numbers->values[1][0];
    const int third = numbers->values[2][0];
    if (prefix == '<' && (final == 'M' || final == 'm'))
        return sequence_mouse(first, second, third, final == 'm', input);
    if (prefix == '>' && final == 'c')
        *input = (Input){.kind = INPUT_IDENTITY_REPLY, .identity = {first, second, third}};
    else if (prefix == '?' && final == 'u')
        *input = (Input){.kind = INPUT_KITTY_REPLY};
    else if (!prefix && final == 'R')
        *input = (Input){.kind = INPUT_POSITION_REPLY, .row = first - 1, .column = second - 1};
    else if (!prefix && (final == 'n' || final == 'O'))
        *input = (Input){.kind = final == 'n' ? INPUT_STATUS_REPLY : INPUT_FOCUS_LOST};
    else
        return false;
    return true;
}

int sequence_decode(const char *sequence, Input inputs[SEQUENCE_INPUTS_MAX])
{
    const char prefix = strchr("<=>?", sequence[1]) ? sequence[1] : '\0';
    const char *const parameters = prefix ? sequence + 2 : sequence + 1;
    /* Anything between the numbers and the last byte makes it a sequence that is not ours. */
    const char *const final = parameters + strspn(parameters, "0123456789;:");
    if (!final[0] || final[1])
        return 0;
    const Numbers numbers = read_numbers(parameters);
    if (*sequence == 'O' ? decode_keypad(*final, inputs)
                         : decode_report(prefix, &numbers, *final, inputs))
        return 1;
    return prefix ? 0 : decode_key(&numbers, *final, inputs);
}
