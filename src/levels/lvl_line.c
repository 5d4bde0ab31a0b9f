#include "levels/lvl_line.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "levels/lvl_tokens.h"

enum { WORD_BYTES = 12 };

static const char *const KEYS[LINE_UNKNOWN + 1] = {
    [LINE_PACK] = "pack",   [LINE_LEVEL] = "level",   [LINE_AUTHOR] = "author",
    [LINE_WORLD] = "world", [LINE_ENDING] = "ending", [LINE_FIELD] = "field",
    [LINE_STORY] = "story", [LINE_PAR] = "par",       [LINE_DRAFT] = "draft",
    [LINE_SLIDE] = "slide", [LINE_PORTAL] = "portal", [LINE_CREATURE] = "creature",
    [LINE_BOSS] = "boss",   [LINE_SHAPE] = "shape",   [LINE_HURT] = "hurt",
    [LINE_MOVE] = "move",   [LINE_ATTACK] = "attack", [LINE_DROPS] = "drops"};

const char *lvl_line_key(LineKind kind)
{
    assert(kind < LINE_UNKNOWN);
    return KEYS[kind];
}

/* The letters that the text begins with, in lower case. Returns how many. */
static int copy_word(const char *text, char word[WORD_BYTES])
{
    int length = 0;
    for (; length < WORD_BYTES - 1 && isalpha((unsigned char)text[length]); length++)
        word[length] = (char)tolower((unsigned char)text[length]);
    word[length] = '\0';
    return length;
}

/* Whether at most one letter is missing, extra, wrong, or swapped with the next. */
static bool is_near(const char *word, const char *key)
{
    for (; *word && *word == *key; word++)
        key++;
    if (!*word || !*key)
        return strlen(word) + strlen(key) <= 1;
    const bool swapped = word[0] == key[1] && word[1] == key[0] && strcmp(word + 2, key + 2) == 0;
    return swapped || strcmp(word, key + 1) == 0 || strcmp(word + 1, key) == 0 ||
           strcmp(word + 1, key + 1) == 0;
}

static LvlLine read_heading(char *text, char *colon)
{
    *colon = '\0';
    LvlLine line = {.start = text_trim(text), .value = text_skip_spaces(colon + 1)};
    const int key = text_find_word(line.start, KEYS);
    if (key >= 0) {
        line.kind = (LineKind)key;
        return line;
    }
    char word[WORD_BYTES];
    copy_word(line.start, word);
    line.typo = TYPO_IN_KEY;
    while (line.kind < LINE_UNKNOWN && !is_near(word, KEYS[line.kind]))
        line.kind++;
    return line;
}

static bool is_quote(wchar_t character)
{
    return wcschr(L"\"'`\x2018\x2019\x201c\x201d", character);
}

static bool is_wrapping(wchar_t character)
{
    return character == L',' || is_quote(character) || text_is_space(character);
}

/* Levels copied out of source code have quotes round them and a comma after. */
static const char *without_quotes(char *text)
{
    const char *start = text;
    if (!is_quote(text_next(&start)))
        start = text;
    text_trim_end(text + (start - text), is_wrapping);
    return text_skip_spaces(start);
}

/* A number with no other after it is more likely a 0 for an O. */
static bool begins_with_numbers(const char *text)
{
    text += *text == '-';
    const size_t digits = strspn(text, "0123456789");
    const char next = *text_skip_spaces(text + digits);
    return digits > 0 && next && strchr(",;.123456789", next);
}

/* BOSS and STORY are keys, but also rows of bricks. */
static bool is_bricks(const char *text)
{
    Brick brick;
    Error ignored;
    for (; *text; text = text_skip_spaces(text))
        if (*text == '|')
            text++;
        else if (!lvl_read_brick(&text, &brick, &ignored))
            return false;
    return true;
}

LvlLine lvl_line_read(char *text)
{
    text = text_trim(text);
    if (!*text || *text == ';')
        return (LvlLine){.kind = *text ? LINE_COMMENT : LINE_BLANK, .start = text, .value = text};
    char *const colon = isalpha((unsigned char)*text) ? strchr(text, ':') : NULL;
    if (colon)
        return read_heading(text, colon);

    const char *const row = without_quotes(text);
    char word[WORD_BYTES];
    const int length = copy_word(row, word);
    const int key = length > 1 ? text_find_word(word, KEYS) : -1;
    if (key >= 0 && !is_bricks(row))
        return (LvlLine){.kind = (LineKind)key,
                         .typo = TYPO_NO_COLON,
                         .start = row,
                         .value = text_skip_spaces(row + length)};
    return (LvlLine){
        .kind = begins_with_numbers(row) ? LINE_LAYOUT : LINE_ROW, .start = row, .value = row};
}
