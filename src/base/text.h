/* Strings. All text in the program is UTF-8, whatever the terminal speaks. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <locale.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <wchar.h>

/* Makes the C library read UTF-8. Returns whether the terminal is known to speak it too. */
bool text_init(void);
/* For uselocale(), round a conversion to or from the terminal's own bytes. */
locale_t text_terminal_locale(void);
/* Whether the terminal speaks an older encoding, such as Latin-1, that has this letter. */
bool text_is_local_letter(wchar_t character);

/* Reads one character and steps past it. A byte that is not UTF-8 reads as TEXT_INVALID. */
#define TEXT_INVALID L'\xfffd'
wchar_t text_next(const char **text);
/* The first such byte, or NULL. */
const char *text_find_invalid(const char *text);

/* Whether a byte is a character's second or later. */
static inline bool text_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* The character itself if it is safe to show, and '?' if not. */
wchar_t text_printable(wchar_t character, bool ascii_only);
/* Adds a character to the string in a buffer, if it fits. */
void text_append(char *buffer, size_t size, wchar_t character);
/* Columns that the text takes once it is made printable. */
int text_width(const char *text);

/* The columns of a printable character. */
static inline int text_glyph_width(wchar_t glyph)
{
    return glyph <= L'~' ? 1 : wcwidth(glyph);
}

/* These return strings for the caller to free. */
char *text_copy(const char *text);
char *text_made_printable(const char *text, bool ascii_only);
__attribute__((format(printf, 1, 2))) char *text_format(const char *format, ...);
/* Frees the string that *owner holds, and gives it a copy of `text`. */
void text_replace(char **owner, const char *text);

/* Cuts the next line off a writable text and steps past it; NULL at the end. A line ends at LF,
 * CRLF or CR. */
char *text_take_line(char **text);
/* Where the next line begins, or the end of the text. */
const char *text_after_line(const char *text);
const char *text_skip_byte_order_mark(const char *text);
/* Which character of its line `at` is, from 1. */
int text_column(const char *line, const char *at);
bool text_is_space(wchar_t character);
const char *text_skip_spaces(const char *text);
/* Cuts spaces off both ends, in place. */
char *text_trim(char *text);
void text_trim_end(char *text, bool (*is_unwanted)(wchar_t character));

/* Reads a whole string as a decimal number from low to high. */
bool text_to_number(const char *text, int64_t low, int64_t high, int64_t *number);
/* Reads 16 hexadecimal digits. */
bool text_to_bits(const char *text, uint64_t *bits);

/* Prints text so that it can end neither its line nor its column, and then `end`. */
void text_print_field(FILE *out, const char *text, char end);

/* The position of `word`, in any letter case, in a list that ends with NULL; or -1. */
int text_find_word(const char *word, const char *const *words);

/* Whether the part occurs in the text, in any letter case. */
bool text_holds(const char *text, const char *part);
/* It is the same for texts that differ only in letter case. */
uint64_t text_hash_of_letters(const char *text);

enum { TEXT_NUMBER_BYTES = 28 };
/* With commas between thousands. Returns `text`. */
char *text_of_number(int64_t number, char text[TEXT_NUMBER_BYTES]);

#endif
