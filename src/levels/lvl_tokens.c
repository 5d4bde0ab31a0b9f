#include "levels/lvl_tokens.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include <strings.h>

#include "base/text.h"
#include "levels/pickup.h"

/* By the hits that a brick takes. */
static const char STRENGTH_PREFIXES[BRICK_HITS_MAX + 1] = {[2] = '@', [3] = '#'};

static BrickKind take_kind(const char **text)
{
    for (int kind = 0; **text && kind < BRICK_KIND_COUNT; kind++)
        if (BRICK_TYPES[kind].prefix == **text) {
            ++*text;
            return (BrickKind)kind;
        }
    return BRICK_PLAIN;
}

static uint8_t take_hits(const char **text)
{
    for (int hits = 2; hits <= BRICK_HITS_MAX; hits++)
        if (STRENGTH_PREFIXES[hits] == **text) {
            ++*text;
            return (uint8_t)hits;
        }
    return 1;
}

static bool refuse_character(const char *text, Error *error)
{
    if (*text == ';')
        return FAIL(error, "a comment must have a line to itself; move it to its own line");
    const wchar_t character = text_next(&text);
    if (iswcntrl((wint_t)character))
        return FAIL(error, "a control code (U+%04X), as text copied from a terminal has; remove it",
                    (unsigned)character);
    char shown[8] = "";
    text_append(shown, sizeof shown, text_printable(character, false));

    return FAIL(error,
                "unknown character '%s'; use a colour (%s), - for an empty place or | for "
                "a new row",
                shown, BRICK_COLOUR_LETTERS);
}

static bool read_body(const char **text, Brick *brick, Error *error)
{
    const char *const start = *text;
    if (*start == '-') {
        ++*text;
        return true;
    }
    const BrickKind kind = take_kind(text);
    const uint8_t hits = BRICK_TYPES[kind].has_strength ? take_hits(text) : 1;
    const char *const letter =
        **text ? strchr(BRICK_COLOUR_LETTERS, toupper((unsigned char)**text)) : NULL;
    if (letter) {
        ++*text;
        *brick = (Brick){(uint8_t)kind, hits, (uint8_t)(letter - BRICK_COLOUR_LETTERS), 0};
        return true;
    }
    const int length = (int)(*text - start);
    *text = start;
    if (length == 0)
        return refuse_character(start, error);
    return FAIL(error, "the prefix '%.*s' has no colour; put one directly after it, as in %.*sR",
                length, start, length, start);
}

static bool read_pickup(const char **text, Brick *brick, Error *error)
{
    const char *const name = text_skip_spaces(*text + 1);
    const size_t length = lvl_word_length(name);
    const char *const close = text_skip_spaces(name + length);
    if (*close != ')')
        return FAIL(error, "this pickup has no closing ); write it as in R(W) or R(wide)");

    for (int pickup = PICKUP_NONE + 1; pickup < PICKUP_COUNT; pickup++) {
        const PickupType *const type = &PICKUPS[pickup];
        if (length == 1 ? toupper((unsigned char)*name) == type->letter
                        : length == strlen(type->name) && !strncasecmp(name, type->name, length)) {
            brick->pickup = (uint8_t)pickup;
            *text = close + 1;
            return true;
        }
    }
    return FAIL(error,
                "unknown pickup '%.*s'; use a name or letter from brickbird-levels(5), as "
                "in R(wide)",
                length < 20 ? (int)length : 20, name);
}

bool lvl_read_brick(const char **text, Brick *brick, Error *error)
{
    *brick = (Brick){0};
    if (!read_body(text, brick, error))
        return false;
    *text = text_skip_spaces(*text);
    return **text != '(' || read_pickup(text, brick, error);
}

bool lvl_read_first_numbers(const char **text, const LvlNumber *numbers, int count,
                            const char *form, Error *error)
{
    for (int i = 0; i < count; i++) {
        const LvlNumber *const number = &numbers[i];
        char *end = NULL;
        *text = text_skip_spaces(*text);
        const long value = strtol(*text, &end, 10);
        if (end == *text)
            return FAIL(error, "the %s is missing; write %s", number->name, form);
        if (*end == '.' || value < number->low || value > number->high)
            return FAIL(error, "the %s must be a whole number from %d to %d", number->name,
                        number->low, number->high);
        *number->value = (int)value;
        *text = text_skip_spaces(end);
        if (**text == ',')
            ++*text;
        else if (**text && i < count - 1)
            return FAIL(error, "a comma must follow the %s; write %s", number->name, form);
    }
    *text = text_skip_spaces(*text);
    return true;
}

bool lvl_read_numbers(const char **text, const LvlNumber *numbers, int count, const char *form,
                      Error *error)
{
    return lvl_read_first_numbers(text, numbers, count, form, error) &&
           (!isdigit((unsigned char)**text) || FAIL(error, "one number too many; write %s", form));
}

size_t lvl_word_length(const char *text)
{
    const char *end = text;
    for (const char *next = text; !strchr(",)", *next) && !text_is_space(text_next(&next));)
        end = next;
    return (size_t)(end - text);
}

void lvl_spell_brick(Brick brick, char spelling[LVL_BRICK_BYTES])
{
    char *end = spelling;
    if (BRICK_TYPES[brick.kind].prefix)
        *end++ = BRICK_TYPES[brick.kind].prefix;
    if (BRICK_TYPES[brick.kind].has_strength && brick.hits > 1)
        *end++ = STRENGTH_PREFIXES[brick.hits];
    *end++ = (char)(brick.kind == BRICK_NONE ? '-' : BRICK_COLOUR_LETTERS[brick.colour]);
    *end = '\0';
    if (brick.pickup != PICKUP_NONE)
        snprintf(end, sizeof "(W)", "(%c)", PICKUPS[brick.pickup].letter);
}
