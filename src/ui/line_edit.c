#include "ui/line_edit.h"

#include "base/text.h"

bool line_edit(char *line, size_t size, int columns_max, const Input *input)
{
    if (input_key(input) == INPUT_BACKSPACE) {
        const char *last = line;
        for (const char *next = line; *next; text_next(&next))
            last = next;
        line[last - line] = '\0';
    } else if (input->kind == INPUT_CONTROL_KEY && input->key == 'u') {
        *line = '\0';
    } else if (input->kind != INPUT_KEY || !input->text) {
        return false;
    } else if (text_printable(input->text, false) == input->text && wcwidth(input->text) > 0 &&
               text_width(line) + wcwidth(input->text) <= columns_max) {
        text_append(line, size, input->text);
    }
    return true;
}
