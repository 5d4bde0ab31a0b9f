#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wctype.h>

#include "base/hash.h"
#include "base/memory.h"

enum { BYTE_ORDER_MARK = 0xfeff };

/* SSH forwards the name of a locale that this machine may lack. The name still tells what the
 * terminal speaks. */
static bool locale_name_says_utf8(void)
{
    static const char *const VARIABLES[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *const name = getenv(VARIABLES[i]);
        if (name && *name)
            return strcasestr(name, "utf-8") || strcasestr(name, "utf8");
    }
    return false;
}

static locale_t terminal_locale = LC_GLOBAL_LOCALE;

bool text_init(void)
{
    terminal_locale = LC_GLOBAL_LOCALE;
    const char *const own = setlocale(LC_CTYPE, "");
    const bool is_utf8 = own ? strcmp(nl_langinfo(CODESET), "UTF-8") == 0 : locale_name_says_utf8();
    /* The C locale says nothing of the terminal, which then most likely sends UTF-8. */
    if (own && !is_utf8 && strcmp(own, "C") != 0)
        terminal_locale = duplocale(LC_GLOBAL_LOCALE);
    /* The player's locale would bring its own letter case: in Turkish, I is not a capital i. */
    setlocale(LC_CTYPE, "C.UTF-8");
    return is_utf8 && MB_CUR_MAX > 1;
}

locale_t text_terminal_locale(void)
{
    return terminal_locale;
}

bool text_is_local_letter(wchar_t character)
{
    if (terminal_locale == LC_GLOBAL_LOCALE || !iswalpha((wint_t)character))
        return false;
    char bytes[MB_LEN_MAX];
    const locale_t ours = uselocale(terminal_locale);
    const bool has_bytes = wcrtomb(bytes, character, &(mbstate_t){0}) != (size_t)-1;
    uselocale(ours);
    return has_bytes;
}

wchar_t text_next(const char **text)
{
    wchar_t character = (unsigned char)**text;
    const size_t length =
        character < 0x80 ? 1
                         : mbrtowc(&character, *text, strnlen(*text, MB_LEN_MAX), &(mbstate_t){0});
    const bool is_valid = length <= MB_LEN_MAX;
    *text += is_valid ? length : 1;
    return is_valid ? character : TEXT_INVALID;
}

/* Of the characters without width, these are not marks on a letter. Some reorder the line. */
static bool is_format_character(wchar_t character)
{
    return character == 0x61c || character == 0x180e || character == 0x200b ||
           (character >= 0x200e && character <= 0x206f) || character >= 0xfeff;
}

wchar_t text_printable(wchar_t character, bool ascii_only)
{
    if (character >= L' ' && character <= L'~')
        return character;
    const int width = character == TEXT_INVALID || character == 0 ? -1 : wcwidth(character);
    const bool visible = width > 0 || (width == 0 && !is_format_character(character));
    return visible && !ascii_only ? character : L'?';
}

void text_append(char *buffer, size_t size, wchar_t character)
{
    char bytes[MB_LEN_MAX];
    const int length = wctomb(bytes, character);
    const size_t used = strlen(buffer);
    if (length > 0 && used + (size_t)length < size) {
        memcpy(buffer + used, bytes, (size_t)length);
        buffer[used + (size_t)length] = '\0';
    }
}

int text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += text_glyph_width(text_printable(text_next(&text), false));
    return width;
}

char *text_copy(const char *text)
{
    return memory_checked(strdup(text));
}

char *text_made_printable(const char *text, bool ascii_only)
{
    char *const printable = memory_zeroed(strlen(text) + 1, 1);
    for (char *end = printable; *text;)
        end += wctomb(end, text_printable(text_next(&text), ascii_only));
    return printable;
}

char *text_format(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return memory_checked(length < 0 ? NULL : text);
}

void text_replace(char **owner, const char *text)
{
    char *const copy = text_copy(text);
    free(*owner);
    *owner = copy;
}

const char *text_after_line(const char *text)
{
    const char *const end = text + strcspn(text, "\r\n");
    return end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
}

char *text_take_line(char **text)
{
    char *const line = *text;
    if (!*line)
        return NULL;
    char *const end = line + strcspn(line, "\r\n");
    *text = end + (text_after_line(end) - end);
    *end = '\0';
    return line;
}

const char *text_skip_byte_order_mark(const char *text)
{
    const char *next = text;
    return text_next(&next) == BYTE_ORDER_MARK ? next : text;
}

int text_column(const char *line, const char *at)
{
    int column = 1;
    while (line < at)
        if (text_next(&line) != BYTE_ORDER_MARK)
            column++;
    return column;
}

const char *text_find_invalid(const char *text)
{
    mbstate_t state = {0};
    wchar_t characters[BUFSIZ];
    while (text) /* it becomes NULL at the end, and stays at a byte that cannot be read */
        if (mbsrtowcs(characters, &text, BUFSIZ, &state) == (size_t)-1)
            return text;
    return NULL;
}

/* Web pages put no-break spaces into pasted text, and joining files leaves a BOM inside. */
bool text_is_space(wchar_t character)
{
    if (character < 0x80) /* a pack asks this of every character */
        return character == ' ' || (character >= '\t' && character <= '\r');
    return iswspace((wint_t)character) || character == 0xa0 || character == 0x202f ||
           character == 0x200b || character == BYTE_ORDER_MARK;
}

const char *text_skip_spaces(const char *text)
{
    for (const char *next = text; *next && text_is_space(text_next(&next));)
        text = next;
    return text;
}

void text_trim_end(char *text, bool (*is_unwanted)(wchar_t character))
{
    for (char *end = text + strlen(text); end > text; *end = '\0') {
        char *last = end - 1;
        while (last > text && text_is_continuation(*last))
            last--;
        const char *next = last;
        if (!is_unwanted(text_next(&next)) || next != end)
            return;
        end = last;
    }
}

char *text_trim(char *text)
{
    text += text_skip_spaces(text) - text;
    text_trim_end(text, text_is_space);
    return text;
}

bool text_to_number(const char *text, int64_t low, int64_t high, int64_t *number)
{
    char *end = NULL;
    errno = 0;
    *number = strtoimax(text, &end, 10);
    return errno == 0 && end != text && !*end && *number >= low && *number <= high;
}

bool text_to_bits(const char *text, uint64_t *bits)
{
    if (strspn(text, "0123456789abcdef") != 16 || text[16])
        return false;
    *bits = strtoumax(text, NULL, 16);
    return true;
}

void text_print_field(FILE *out, const char *text, char end)
{
    for (; *text; text++)
        fputc(strchr("\t\r\n", *text) ? '?' : *text, out);
    fputc(end, out);
}

int text_find_word(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (strcasecmp(word, words[i]) == 0)
            return i;
    return -1;
}

char *text_of_number(int64_t number, char text[TEXT_NUMBER_BYTES])
{
    char digits[TEXT_NUMBER_BYTES];
    const int count = snprintf(digits, sizeof digits, "%" PRId64, number);
    char *end = text;
    for (int i = 0; i < count; i++) {
        if (i > (number < 0) && (count - i) % 3 == 0)
            *end++ = ',';
        *end++ = digits[i];
    }
    *end = '\0';
    return text;
}

uint64_t text_hash_of_letters(const char *text)
{
    uint64_t hash = HASH_START;
    while (*text) {
        const wint_t letter = towlower((wint_t)text_next(&text));
        hash = hash_bytes(hash, &letter, sizeof letter);
    }
    return hash;
}

static bool begins_with(const char *text, const char *start)
{
    while (*start)
        if (!*text || towlower((wint_t)text_next(&text)) != towlower((wint_t)text_next(&start)))
            return false;
    return true;
}

/* strcasestr() knows the cases of ASCII only. */
bool text_holds(const char *text, const char *part)
{
    while (*text && !begins_with(text, part))
        text_next(&text);
    return *text || !*part;
}
