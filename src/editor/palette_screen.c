#include "editor/palette_screen.h"

#include <limits.h>
#include <stdlib.h>

#include "editor/palette.h"
#include "ui/keys.h"

typedef struct {
    Screen screen;
    Editor *editor;
} PaletteScreen;

/* The nearest swatch in the next row that has any, going round at the ends. */
static int swatch_beyond(const Palette *palette, int down)
{
    const Area from = palette->swatches[palette->focus].area;
    int nearest = palette->focus;
    int least = INT_MAX;
    for (int i = 0; i < palette->count; i++) {
        const Area to = palette->swatches[i].area;
        const int rows = wrap_int((to.row - from.row) * down, palette->area.rows);
        const int distance = rows * palette->area.columns + abs(to.column - from.column);
        if (rows > 0 && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

static void choose_focus(Editor *editor)
{
    const Swatch *const swatch = &editor->palette.swatches[editor->palette.focus];
    palette_choose(editor, swatch->section, swatch->value);
}

static void take_mouse(Screen *screen, Editor *editor, const Input *input)
{
    const int swatch = palette_swatch_at(&editor->palette, input->column, input->row);
    if (swatch != NO_SWATCH)
        editor->palette.focus = swatch;
    if (input->kind == INPUT_MOUSE_PRESSED && swatch != NO_SWATCH)
        choose_focus(editor);
    else if (input->kind == INPUT_MOUSE_PRESSED)
        screen_close(screen);
}

static Reaction take_input(Screen *screen, const Input *input)
{
    Editor *const editor = ((PaletteScreen *)screen)->editor;
    Palette *const palette = &editor->palette;
    const int key = input_key(input);
    if (palette->count == 0) /* it has not been shown yet */
        return REACT_REDRAW;
    if (input_is_mouse(input))
        take_mouse(screen, editor, input);
    if (key == ' ' || key == INPUT_ENTER)
        choose_focus(editor);
    if (key == INPUT_ENTER || key == INPUT_TAB || keys_leave(input))
        screen_close(screen);
    else if (keys_vertical(input) != 0)
        palette->focus = swatch_beyond(palette, keys_vertical(input));
    else
        palette->focus = wrap_int(palette->focus + keys_horizontal(input), palette->count);
    return REACT_REDRAW;
}

static void give_keys_back(Screen *screen)
{
    Palette *const palette = &((PaletteScreen *)screen)->editor->palette;
    palette->has_keys = false;
    palette->focus = NO_SWATCH;
}

void palette_screen_open(Editor *editor)
{
    static const ScreenType PALETTE = {.size = sizeof(PaletteScreen),
                                       .see_through = true,
                                       .input = take_input,
                                       .close = give_keys_back};
    ((PaletteScreen *)app_open_screen(editor->screen.app, &PALETTE))->editor = editor;
    editor->palette.has_keys = true;
    editor->palette.focus = (int)editor->tool; /* the tools come first */
}
