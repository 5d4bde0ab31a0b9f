#include "term/filter.h"

#include <assert.h>

#include <string.h>

static const char LAYER_DIGITS[FILTER_LAYERS] = {[FILTER_TEXT] = '3', [FILTER_GROUND] = '4'};

/* One ASCII byte, a run of others, or one escape sequence. */
typedef struct {
    const char *bytes;
    size_t length;
    char command; /* the last letter of a CSI sequence, or 0 */
} Token;

static Token token_at(const char *bytes, size_t left)
{
    size_t run = 0;
    while (run < left && (unsigned char)bytes[run] >= 0x80)
        run++;
    if (run > 0)
        return (Token){bytes, run, 0};
    if (left >= 3 && bytes[0] == '\033' && bytes[1] == '(')
        return (Token){bytes, 3, 0};
    if (left < 3 || bytes[0] != '\033' || bytes[1] != '[')
        return (Token){bytes, bytes[0] == '\033' && left >= 2 ? 2 : 1, 0};
    size_t last = 2;
    while (last < left - 1 && bytes[last] < '@')
        last++;
    return (Token){bytes, last + 1, bytes[last]};
}

static bool token_is(Token token, const char *bytes)
{
    return token.length == strlen(bytes) && memcmp(token.bytes, bytes, token.length) == 0;
}

static char *put_bytes(char *out, const char *bytes, size_t length)
{
    return (char *)memcpy(out, bytes, length) + length;
}

/* A frame has thousands of numbers, and sprintf() would take most of its time. */
static char *put_number(char *out, unsigned number)
{
    char *end = out + 1;
    for (unsigned rest = number; rest >= 10; rest /= 10)
        end++;
    for (char *digit = end; digit > out; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

/* The first number in a sequence, or the one after its semicolon; 1 if it is left out. */
static int number_in(Token token, bool second)
{
    const char *const before = second ? memchr(token.bytes, ';', token.length) : token.bytes + 1;
    int number = 0;
    for (const char *digit = before ? before + 1 : ""; *digit >= '0' && *digit <= '9'; digit++)
        number = 10 * number + (*digit - '0');
    return number > 0 ? number : 1;
}

static void want(OutputFilter *filter, int layer, const char *code, size_t length)
{
    memset(filter->wanted[layer], 0, FILTER_CODE_BYTES);
    memcpy(filter->wanted[layer], code, length);
}

static void want_colour(OutputFilter *filter, int layer, uint32_t colour)
{
    char *out = memset(filter->wanted[layer], 0, FILTER_CODE_BYTES);
    *out++ = LAYER_DIGITS[layer];
    if (filter->depth == DEPTH_RGB) {
        out = put_bytes(out, "8;2", 3);
        for (int shift = 16; shift >= 0; shift -= 8)
            out = put_number(put_bytes(out, ";", 1), colour >> shift & 0xff);
    } else {
        put_number(filter->depth == DEPTH_256 ? put_bytes(out, "8;5;", 4) : out, colour & 0xff);
    }
}

/* Returns whether the token was part of a pair's name. */
static bool note_pair(OutputFilter *filter, Token token)
{
    switch (token.command) {
    case 'p': filter->pair_in_bank = number_in(token, false); break;
    case 'q': filter->bank |= number_in(token, false); break;
    case 'm':
        filter->pair_in_bank = 0;
        filter->bank = token_is(token, "\033[m") ? 0 : filter->bank;
        break;
    default: return false;
    }
    filter->pair_is_new = true;
    return true;
}

static void want_pair(OutputFilter *filter)
{
    const int pair =
        filter->pair_in_bank == 0 ? 0 : filter->bank * FILTER_BANK_PAIRS + filter->pair_in_bank;
    assert(filter->pairs && pair < filter->pairs->capacity);
    const Colours colours = filter->pairs->pairs[pair].colours;
    want_colour(filter, FILTER_TEXT, colours.text);
    want_colour(filter, FILTER_GROUND, colours.ground);
    filter->pair_is_new = false;
}

static const char *const DEFAULT_CODES[FILTER_LAYERS] = {
    [FILTER_TEXT] = "39", [FILTER_GROUND] = "49"};

/* With no attributes in use, whatever does not set one colour is some form of reset. */
static void note_colours(OutputFilter *filter, Token token)
{
    const char *const code = token.bytes + 2;
    const size_t length = token.length - 3;
    const bool sets_text = *code == '3' || *code == '9';
    const bool sets_ground = *code == '4' || (length == 3 && memcmp(code, "10", 2) == 0);
    if ((sets_text || sets_ground) && length < FILTER_CODE_BYTES &&
        !token_is(token, "\033[39;49m")) {
        want(filter, sets_text ? FILTER_TEXT : FILTER_GROUND, code, length);
        return;
    }
    for (int layer = 0; layer < FILTER_LAYERS; layer++)
        want(filter, layer, DEFAULT_CODES[layer], strlen(DEFAULT_CODES[layer]));
}

static bool is_shown(const OutputFilter *filter, int layer)
{
    return memcmp(filter->shown[layer], filter->wanted[layer], FILTER_CODE_BYTES) == 0;
}

static bool wants_default(const OutputFilter *filter, int layer)
{
    return strcmp(filter->wanted[layer], DEFAULT_CODES[layer]) == 0;
}

/* It erases, inserts, deletes or repeats cells, and leaves the cursor in its row. */
static bool edits_cells(Token token)
{
    return strchr("JKPX@b", token.command) != NULL;
}

/* A repeat (b) counts, as its character has had its colours and nothing may come between them. */
static bool needs_no_text_colour(Token token)
{
    return token.command ? edits_cells(token) : *token.bytes == ' ';
}

/* Whether a layer shows the colour that another wants. Codes name their layer in the first byte. */
static bool shows_for(const OutputFilter *filter, int layer, int wanting)
{
    return memcmp(filter->shown[layer] + 1, filter->wanted[wanting] + 1, FILTER_CODE_BYTES - 1) ==
           0;
}

/* Reverse video swaps the two colours in fewer bytes than it takes to name one, and the edges of
 * whatever moves want just that. Terminals differ on what it does to erasing, so that goes without.
 */
static bool should_swap(const OutputFilter *filter, Token token, int first_layer)
{
    if (!filter->pairs || filter->depth < DEPTH_256)
        return false;
    const bool is_text = token.command ? token.command == 'b' : (unsigned char)*token.bytes >= ' ';
    if (!is_text)
        return filter->is_reversed;
    int gain = 0;
    for (int layer = first_layer; layer < FILTER_LAYERS; layer++)
        gain += shows_for(filter, FILTER_GROUND - layer, layer) - is_shown(filter, layer);
    return gain > 0;
}

static void swap_shown(OutputFilter *filter)
{
    char text[FILTER_CODE_BYTES];
    memcpy(text, filter->shown[FILTER_TEXT], sizeof text);
    memcpy(filter->shown[FILTER_TEXT], filter->shown[FILTER_GROUND], sizeof text);
    memcpy(filter->shown[FILTER_GROUND], text, sizeof text);
    for (int layer = 0; layer < FILTER_LAYERS; layer++)
        *filter->shown[layer] = LAYER_DIGITS[layer];
    filter->is_reversed = !filter->is_reversed;
}

/* Sends those of the wanted colours that the token would put on the screen. */
static char *send_colours(OutputFilter *filter, Token token, char *out)
{
    if (filter->pair_is_new)
        want_pair(filter);
    /* A reset came in as few as three bytes. Sent in two parts, it would outgrow them. */
    bool resets = false;
    for (int layer = 0; layer < FILTER_LAYERS; layer++)
        resets |= wants_default(filter, layer) && !is_shown(filter, layer);
    if (resets && wants_default(filter, FILTER_TEXT) && wants_default(filter, FILTER_GROUND)) {
        memcpy(filter->shown, filter->wanted, sizeof filter->shown);
        return stpcpy(out, "\033[m");
    }

    const int first = needs_no_text_colour(token) && !resets ? FILTER_GROUND : FILTER_TEXT;
    bool open = should_swap(filter, token, first);
    if (open) {
        swap_shown(filter);
        out = stpcpy(out, filter->is_reversed ? "\033[7" : "\033[27");
    }

    for (int layer = first; layer < FILTER_LAYERS; layer++) {
        if (is_shown(filter, layer))
            continue;
        char *const code = stpcpy(out, open ? ";" : "\033[");
        out = stpcpy(code, filter->wanted[layer]);
        if (filter->is_reversed)
            *code = LAYER_DIGITS[FILTER_GROUND - layer];

        memcpy(filter->shown[layer], filter->wanted[layer], FILTER_CODE_BYTES);
        open = true;
    }
    if (open)
        *out++ = 'm';
    return out;
}

static bool is_movement(Token token)
{
    return strchr(token.command ? "ABCDGHd" : "\r\n\b",
                  token.command ? token.command : *token.bytes);
}

/* Terminals have other ways to move, such as ESC M, so only what is known counts as staying. */
static bool keeps_row(Token token)
{
    return token.command ? edits_cells(token) : (unsigned char)*token.bytes >= ' ';
}

static char *send_movement(OutputFilter *filter, Token token, char *out)
{
    const int from = filter->row;
    if (token.command == 'H' || token.command == 'd')
        filter->row = number_in(token, false);
    else if (token.command == 'A' || token.command == 'B')
        filter->row = 0;
    else if (*token.bytes == '\n' && from > 0)
        filter->row++;

    const int down = filter->row - from;
    if ((token.command != 'H' && token.command != 'd') || from == 0 || down < 0 || down > 2)
        return put_bytes(out, token.bytes, token.length);
    out = put_bytes(out, "\n\n", (size_t)down);
    if (token.command == 'd')
        return out;
    const int column = number_in(token, true);
    if (column == 1)
        return put_bytes(out, "\r", 1);
    return put_bytes(put_number(put_bytes(out, "\033[", 2), (unsigned)column), "G", 1);
}

size_t filter_room(const OutputFilter *filter, size_t length)
{
    /* Both colours can take the place of a three-byte reset, and can be left over from before. */
    const size_t colours = FILTER_LAYERS * FILTER_CODE_BYTES + sizeof "\033[27;";
    return length + (filter->pairs ? length / 3 * colours : 0) + 2 * colours;
}

size_t filter_output(OutputFilter *filter, const char *in, size_t length, char *out)
{
    char *end = out;
    char *still_since = out; /* nothing after this has drawn anything */
    int row_then = filter->row;
    for (size_t at = 0; at < length;) {
        Token token = token_at(in + at, length - at);
        at += token.length;
        if (filter->pairs && note_pair(filter, token))
            continue;
        if (token.command == 'm') {
            note_colours(filter, token);
        } else if (is_movement(token)) {
            if (token.command == 'H') { /* which makes the movements just before it pointless */
                end = still_since;
                filter->row = row_then;
            }
            end = send_movement(filter, token, end);
        } else if (!token_is(token, "\033(B") &&
                   !token_is(token, "\017")) { /* these undo what is never done */
            token = token_is(token, "\033[1P") ? (Token){"\033[P", 3, 'P'} : token;
            still_since = end =
                put_bytes(send_colours(filter, token, end), token.bytes, token.length);
            filter->row = keeps_row(token) ? filter->row : 0;
            row_then = filter->row;
        }
    }
    return (size_t)(end - out);
}
