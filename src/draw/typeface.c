#include "draw/typeface.h"

#include <stdbool.h>
#include <string.h>

#include "base/memory.h"

/* Each strip has a column of spaces after each of its letters. */
/* clang-format off */
static const struct {
    const char *letters;
    const char *rows[LETTER_HEIGHT];
} STRIPS[] = {
    {"ABCDEFGHIJKLM", {
        ".##. ###. .### ###. #### #### .### #..# # ...# #..# #... #...# ",
        "#..# #..# #... #..# #... #... #... #..# # ...# #.#. #... ##.## ",
        "#### ###. #... #..# ###. ###. #.## #### # ...# ##.. #... #.#.# ",
        "#..# #..# #... #..# #... #... #..# #..# # #..# #.#. #... #...# ",
        "#..# ###. .### ###. #### #... .### #..# # .##. #..# #### #...# ",
    }},
    {"NOPQRSTUVWXYZ", {
        "#...# .##. ###. .##. ###. .### ##### #..# #...# #...# #...# #...# #### ",
        "##..# #..# #..# #..# #..# #... ..#.. #..# #...# #...# .#.#. .#.#. ...# ",
        "#.#.# #..# ###. #..# ###. .##. ..#.. #..# #...# #.#.# ..#.. ..#.. .##. ",
        "#..## #..# #... #.#. #..# ...# ..#.. #..# .#.#. #.#.# .#.#. ..#.. #... ",
        "#...# .##. #... .#.# #..# ###. ..#.. .##. ..#.. .#.#. #...# ..#.. #### ",
    }},
    {"0123456789", {
        ".##. .#. ###. ###. #..# #### .##. #### .##. .##. ",
        "#.## ##. ...# ...# #..# #... #... ...# #..# #..# ",
        "##.# .#. .##. .##. #### ###. ###. ..#. .##. .### ",
        "#..# .#. #... ...# ...# ...# #..# .#.. #..# ...# ",
        ".##. ### #### ###. ...# ###. .##. .#.. .##. .##. ",
    }},
    {"!?.,:-+'/ ", {
        "# ###. . .. . ... ... # ..# .. ",
        "# ...# . .. # ... .#. # ..# .. ",
        "# .##. . .. . ### ### . .#. .. ",
        ". .... . .# # ... .#. . #.. .. ",
        "# .#.. # #. . ... ... . #.. .. ",
    }},
};
/* clang-format on */

Letter typeface_letter(char character)
{
    const int capital = character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
    for (int strip = 0; strip < COUNT_OF(STRIPS); strip++) {
        const char *const found = capital ? strchr(STRIPS[strip].letters, capital) : NULL;
        if (!found)
            continue;
        const char *const *const rows = STRIPS[strip].rows;
        size_t start = 0;
        for (const char *before = STRIPS[strip].letters; before < found; before++)
            start += strcspn(rows[0] + start, " ") + 1;
        return (Letter){
            .rows = rows, .start = (int)start, .width = (int)strcspn(rows[0] + start, " ")};
    }
    return (Letter){0};
}

static bool has_dot(const Letter *letter, int column, int row)
{
    return column >= 0 && column < letter->width && row >= 0 && row < LETTER_HEIGHT &&
           letter->rows[row][letter->start + column] == '#';
}

unsigned typeface_corners(const Letter *letter, int column, int row)
{
    if (has_dot(letter, column, row))
        return CORNERS_ALL;
    unsigned corners = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int beside = column + (corner & 1 ? 1 : -1);
        const int next_row = row + (corner & 2 ? 1 : -1);
        if (has_dot(letter, beside, row) && has_dot(letter, column, next_row) &&
            !has_dot(letter, beside, next_row))
            corners |= 1U << corner;
    }
    return corners;
}
