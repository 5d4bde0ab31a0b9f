#include "editor/palette_view.h"

#include "editor/commands.h"
#include "editor/palette.h"
#include "editor/tools.h"
#include "scenes/brick_art.h"
#include "scenes/pickup_art.h"

enum { NAME_BYTES = 32 };

static const char *name_of(Section section, int value, char name[NAME_BYTES])
{
    static const char *const STRENGTHS[] = {"", "", " ×2", " ×3"};
    if (section == SECTION_TOOL)
        return value == SWATCH_MIRROR ? "mirror" : TOOL_NAMES[value];
    if (section == SECTION_COLOUR)
        return BRICK_COLOUR_NAMES[value];
    if (section == SECTION_PICKUP)
        return value == PICKUP_NONE ? "no pickup" : PICKUPS[value].name;
    const Brick brick = palette_brick((Brick){0}, value);
    snprintf(name, NAME_BYTES, "%s%s",
             brick.kind == BRICK_NONE ? "pickup only" : BRICK_TYPES[brick.kind].name,
             STRENGTHS[brick.hits]);
    return name;
}

static void paint_brick(Canvas *canvas, int column, int row, Brick brick)
{
    if (brick.kind == BRICK_NONE)
        canvas_text(canvas, column, row, "(  )", PEN_FAINT);
    else
        brick_art_paint_sample(canvas, column, row, brick);
}

/* Where colours cannot be told apart, it is the colour's letter that says which. */
static void paint_colour(Canvas *canvas, int column, int row, BrickColour colour)
{
    const Colour base = hue_shade(brick_art_hue(colour), SHADE_BASE);
    const char letter[] = {BRICK_COLOUR_LETTERS[colour], '\0'};
    canvas_text(canvas, column, row, canvas_is_rich(canvas) ? "▆▆" : letter,
                (Pen){base, COLOUR_CLEAR});
}

/* Returns the column for the swatch's name, or 0 if that needs no telling. */
static int paint_picture(const Editor *editor, Canvas *canvas, const Swatch *swatch, Pen pen)
{
    const bool has_names = editor->palette.has_names;
    const int column = swatch->area.column + 1;
    const int row = swatch->area.row;
    const int value = swatch->value;
    char key[KEY_NAME_BYTES];
    switch (swatch->section) {
    case SECTION_TOOL:
        if (!has_names)
            return column;
        commands_name_key(
            (EditorCommand)(value == SWATCH_MIRROR ? EDITOR_MIRROR : EDITOR_FIRST_TOOL + value),
            key);
        return canvas_text(canvas, column, row, key, PEN_HEADING) + 1;
    case SECTION_KIND:
        paint_brick(canvas, column, row, palette_brick(editor->brush, value));
        return has_names ? column + BRICK_SAMPLE_COLUMNS + 1 : 0;
    case SECTION_COLOUR:
        paint_colour(canvas, column, row, (BrickColour)value);
        return has_names ? column + 3 : 0;
    default:
        if (value == PICKUP_NONE)
            canvas_text(canvas, column, row, has_names ? "  none" : "-", pen);
        else if (has_names)
            pickup_art_paint_label(canvas, column, row, swatch->area.columns - 1, (Pickup)value);
        else /* capsules this close would run together */
            canvas_put(canvas, column, row, PICKUPS[value].letter,
                       (Pen){pickup_art_colour((Pickup)value), COLOUR_CLEAR});
        return 0;
    }
}

static void paint_swatch(const Editor *editor, Canvas *canvas, int index)
{
    const Swatch *const swatch = &editor->palette.swatches[index];
    const bool is_chosen = swatch->section == SECTION_TOOL && swatch->value == SWATCH_MIRROR
                               ? editor->mirror
                               : swatch->value == palette_chosen(editor, swatch->section);
    const bool has_focus = index == editor->palette.focus;
    const Pen pen = has_focus ? PEN_CHOSEN : is_chosen ? PEN_TEXT : PEN_FAINT;
    if (is_chosen || has_focus)
        canvas_put(canvas, swatch->area.column, swatch->area.row, is_chosen ? L'▸' : L'·',
                   has_focus ? PEN_CHOSEN : PEN_HEADING);
    const int column = paint_picture(editor, canvas, swatch, pen);
    char name[NAME_BYTES];
    if (column > 0)
        canvas_text(canvas, column, swatch->area.row, name_of(swatch->section, swatch->value, name),
                    pen);
}

/* It names the swatch that has the focus, or else the one that is chosen. */
static void paint_heading(const Editor *editor, Canvas *canvas, Section section)
{
    const Palette *const palette = &editor->palette;
    const Area area = palette->headings[section];
    const bool has_focus =
        palette->focus != NO_SWATCH && palette->swatches[palette->focus].section == section;
    const int value =
        has_focus ? palette->swatches[palette->focus].value : palette_chosen(editor, section);
    char key[KEY_NAME_BYTES] = "1-7";
    char name[NAME_BYTES];
    if (section != SECTION_TOOL)
        commands_name_key(SECTION_COMMANDS[section], key);
    int column = canvas_text(canvas, area.column + 1, area.row, key, PEN_HEADING) + 1;
    column = canvas_text(canvas, column, area.row, name_of(section, value, name), PEN_TEXT) + 1;
    while (column < area.column + area.columns - 1)
        canvas_put(canvas, column++, area.row, L'─', (Pen){COLOUR_EDGE, COLOUR_CLEAR});
}

void palette_view_paint(const Editor *editor, Canvas *canvas)
{
    const Palette *const palette = &editor->palette;
    if (palette->is_docked)
        canvas_fill(canvas, area_rect(palette->area), COLOUR_PANEL);
    else
        panel_frame(canvas, palette->area, "Space picks; Tab closes");
    for (Section section = 0; section < SECTION_COUNT; section++)
        paint_heading(editor, canvas, section);
    for (int i = 0; i < palette->count; i++)
        paint_swatch(editor, canvas, i);
}

void palette_view_paint_brush(const Editor *editor, Canvas *canvas, Area line)
{
    paint_brick(canvas, line.column, line.row, editor->brush);
    int column = line.column + BRICK_SAMPLE_COLUMNS;
    for (Section section = 0; section < SECTION_COUNT; section++) {
        char name[NAME_BYTES];
        const int value = palette_chosen(editor, section);
        if (section != SECTION_PICKUP || value != PICKUP_NONE)
            column = canvas_text(canvas, column + 1, line.row, name_of(section, value, name),
                                 section == SECTION_TOOL ? PEN_HEADING : PEN_TEXT);
    }
}
