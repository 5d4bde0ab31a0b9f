#include "ui/line_edit.h"

#include "base/text.h"

static void delete_last(char *line)
{
    const char *last = line;
    for (const char *next = line; *next; text_next(&next))
        last = next;
    line[last - line] = '\0';
}

/* A mark takes no column, but needs a letter to sit on. */
static bool fits(const char *line, int columns_max, wchar_t character)
{
    return text_printable(character, false) == character && (*line || wcwidth(character) > 0) &&
           text_width(line) + wcwidth(character) <= columns_max;
}

bool line_edit(char *line, size_t size, int columns_max, const Input *input)
{
    const wchar_t typed = input_text(input);
    if (input_key(input) == INPUT_BACKSPACE)
        delete_last(line);
    else if (input->kind == INPUT_CONTROL_KEY && input->key == 'u')
        *line = '\0';
    else if (!typed)
        return false;
    else if (fits(line, columns_max, typed))
        text_append(line, size, typed);
    return true;
}
