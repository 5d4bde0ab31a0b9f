#include "draw/font.h"

#include <string.h>

#include "core/geometry.h"

/* A typeface is a strip of its letters, with a column of spaces after each. */
typedef struct {
    const char *letters;
    int height;
    const char *rows[8];
} Face;

/* clang-format off */
static const Face SMALL = {"ABCDEGIKLMNORUVWY!", 5, {
    ".##. ###. .### ###. #### .### ### #..# #... #...# #..# .##. ###. #..# #...# #...# #...# # ",
    "#..# #..# #... #..# #... #... .#. #.#. #... ##.## ##.# #..# #..# #..# #...# #...# .#.#. # ",
    "#### ###. #... #..# ###. #.## .#. ##.. #... #.#.# #.## #..# ###. #..# #...# #.#.# ..#.. # ",
    "#..# #..# #... #..# #... #..# .#. #.#. #... #...# #..# #..# #.#. #..# .#.#. ##.## ..#.. . ",
    "#..# ###. .### ###. #### .### ### #..# #### #...# #..# .##. #..# .##. ..#.. #...# ..#.. # ",
}};

static const Face BOLD = {"BRICKD", 8, {
    "######. ######. #### .#####. ##...## #####.. ",
    "##...## ##...## .##. ##...## ##..##. ##..##. ",
    "##...## ##...## .##. ##..... ##.##.. ##...## ",
    "######. ##...## .##. ##..... ####... ##...## ",
    "##...## ######. .##. ##..... ####... ##...## ",
    "##...## ##.##.. .##. ##..... ##.##.. ##...## ",
    "##...## ##..##. .##. ##...## ##..##. ##..##. ",
    "######. ##...## #### .#####. ##...## #####.. ",
}};
/* clang-format on */

enum { SPACE_WIDTH = 2 };

/* Returns the letter's width, and where it starts in the strip; a letter that the face lacks is a
 * space, which starts nowhere. */
static int find_letter(const Face *face, char letter, int *start)
{
    int at = 0;
    for (const char *next = face->letters; *next; next++) {
        const int width = (int)strcspn(face->rows[0] + at, " ");
        if (*next == letter) {
            *start = at;
            return width;
        }
        at += width + 1;
    }
    *start = -1;
    return SPACE_WIDTH;
}

static int width_of(const Face *face, const char *text)
{
    int width = -1;
    for (int start = 0; *text; text++)
        width += find_letter(face, *text, &start) + 1;
    return width;
}

typedef struct {
    const Face *face;
    const char *text;
    const Hue *hues; /* taken in turn */
    int hue_count;
} Lettering;

static void paint_letters(Canvas *canvas, const Lettering *lettering, Rect at, Rect pixel)
{
    static const Shade GRADIENT[] = {SHADE_GLINT, SHADE_LIGHT, SHADE_LIGHT, SHADE_BASE,
                                     SHADE_BASE,  SHADE_BASE,  SHADE_DARK,  SHADE_DARK};
    const Face *const face = lettering->face;
    for (int i = 0; lettering->text[i]; i++) {
        int start = 0;
        const int width = find_letter(face, lettering->text[i], &start);
        const Hue hue = lettering->hues[i % lettering->hue_count];
        for (int y = 0; start >= 0 && y < face->height; y++)
            for (int x = 0; x < width; x++) {
                const Rect dot = rect_moved(pixel, at.x + x * pixel.width, at.y + y * pixel.height);
                if (face->rows[y][start + x] == '#')
                    canvas_fill(canvas, dot, palette_shade(hue, GRADIENT[y * 8 / face->height]));
            }
        at.x += (width + 1) * pixel.width;
    }
}

/* False, with nothing painted, if there is not room. */
static bool paint_lettering(Canvas *canvas, const Lettering *lettering, Rect room)
{
    const int width = width_of(lettering->face, lettering->text);
    const int height = lettering->face->height;
    /* ASCII has no half cells, so there a pixel is whole rows high, even if that makes it thin. */
    const int unit = canvas->look.blocks ? 1 : 2;
    const int tall = min_int(room.width / width * unit, room.height / height) / unit * unit;
    const Rect pixel = {0, 0, min_int(room.width / width, tall), tall};
    Rect at = {0, 0, width * pixel.width, height * pixel.height};
    at.x = room.x + (room.width - at.width) / 2;
    at.y = (room.y + (room.height - at.height) / 2 + 1) / 2 * 2;
    if (at.width > 0) {
        canvas_fill(canvas, rect_grown(at, pixel.width + 1, 1), COLOUR_SHADOW);
        canvas_fill(canvas, rect_grown(at, pixel.width, 2), COLOUR_SHADOW);
        paint_letters(canvas, lettering, at, pixel);
    }
    return at.width > 0;
}

static void paint_as_text(Canvas *canvas, Rect room, const char *text, Hue hue)
{
    const int row = (room.y + room.height / 2) / 2;
    const int width = (int)strlen(text) + 4;
    const Rect plate = rect_of_cells(room.x + (room.width - width) / 2, row, width, 1);
    const Pen pen = {COLOUR_PUPIL, palette_shade(hue, SHADE_BASE)};
    for (int x = 0; x < width; x++)
        canvas_put(canvas, plate.x + x, row, L' ', pen);
    canvas_text_centred(canvas, plate, row, text, pen);
}

void font_banner(Canvas *canvas, Rect room, const char *text, Hue hue)
{
    if (!paint_lettering(canvas, &(Lettering){&SMALL, text, &hue, 1}, room))
        paint_as_text(canvas, room, text, hue);
}

void font_logo(Canvas *canvas, Rect room)
{
    static const Hue HUES[] = {HUE_RED,   HUE_ORANGE, HUE_YELLOW, HUE_CYAN, HUE_MAGENTA,
                               HUE_GREEN, HUE_GREEN,  HUE_GREEN,  HUE_GREEN};
    Lettering lettering = {&BOLD, "BRICKBIRD", HUES, sizeof HUES / sizeof *HUES};
    if (paint_lettering(canvas, &lettering, room))
        return;
    lettering.face = &SMALL;
    if (!paint_lettering(canvas, &lettering, room))
        paint_as_text(canvas, room, lettering.text, HUE_YELLOW);
}
