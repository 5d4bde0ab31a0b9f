#include "editor/palette.h"

#include <assert.h>

#include "base/memory.h"
#include "editor/tools.h"

enum { NARROW_COLUMNS = 16, WIDE_COLUMNS = 36, POPUP_ROWS = 12 };
enum { DOCKED_WINDOW_COLUMNS = 76, DOCKED_ROWS = 21, NAMED_WINDOW_COLUMNS = 132, NAMED_ROWS = 27 };
/* With room to spare, rows are set apart: first those of the kinds, whose pictures run together. */
enum { AIRY_KINDS_ROWS = 27, AIRY_NAMED_KINDS_ROWS = 35, AIRY_ROWS = 46 };

static const struct {
    BrickKind kind;
    int hits;
} KINDS[] = {{BRICK_PLAIN, 1},   {BRICK_PLAIN, 2},       {BRICK_PLAIN, 3},   {BRICK_EXPLOSIVE, 1},
             {BRICK_HEALING, 1}, {BRICK_HEALING, 2},     {BRICK_HEALING, 3}, {BRICK_HIDDEN, 1},
             {BRICK_HIDDEN, 2},  {BRICK_HIDDEN, 3},      {BRICK_GROWING, 1}, {BRICK_WALL, 1},
             {BRICK_BUMPER, 1},  {BRICK_UNBREAKABLE, 1}, {BRICK_NONE, 1}};

static const struct {
    int size;
    int columns, named_columns; /* of a swatch */
} SECTIONS[SECTION_COUNT] = {[SECTION_TOOL] = {SWATCH_MIRROR + 1, 8, 12},
                             [SECTION_KIND] = {COUNT_OF(KINDS), 5, 18},
                             [SECTION_COLOUR] = {BRICK_COLOUR_COUNT, 3, 12},
                             [SECTION_PICKUP] = {PICKUP_COUNT, 3, 9}};

int palette_size(Section section)
{
    return SECTIONS[section].size;
}

Brick palette_brick(Brick brush, int kind)
{
    brush.kind = (uint8_t)KINDS[kind].kind;
    brush.hits = (uint8_t)KINDS[kind].hits;
    return brush;
}

int palette_chosen(const Editor *editor, Section section)
{
    const Brick brush = editor->brush;
    if (section == SECTION_TOOL)
        return (int)editor->tool;
    if (section != SECTION_KIND)
        return section == SECTION_COLOUR ? brush.colour : brush.pickup;
    int kind = COUNT_OF(KINDS) - 1;
    while (kind > 0 && (KINDS[kind].kind != brush.kind || KINDS[kind].hits != brush.hits))
        kind--;
    return kind;
}

void palette_choose(Editor *editor, Section section, int value)
{
    if (section == SECTION_KIND)
        editor->brush = palette_brick(editor->brush, value);
    else if (section == SECTION_COLOUR)
        editor->brush.colour = (uint8_t)value;
    else if (section == SECTION_PICKUP)
        editor->brush.pickup = (uint8_t)value;
    else if (value == SWATCH_MIRROR)
        editor->mirror = !editor->mirror;
    else
        tools_choose(editor, (Tool)value);
}

/* Returns the row after the section. */
static int arrange_section(Palette *palette, Section section, int row, int spacing)
{
    const Area area = palette->area;
    const int columns =
        palette->has_names ? SECTIONS[section].named_columns : SECTIONS[section].columns;
    const int across = area.columns / columns;
    palette->headings[section] = (Area){area.column, row, area.columns, 1};
    for (int value = 0; value < SECTIONS[section].size; value++) {
        assert(palette->count < SWATCHES_MAX);
        if (value % across == 0)
            row += spacing;
        palette->swatches[palette->count++] =
            (Swatch){.section = section,
                     .value = value,
                     .area = {area.column + value % across * columns, row, columns, 1}};
    }
    return row + 1;
}

void palette_arrange(Palette *palette, const Canvas *canvas, int first_row, int rows)
{
    palette->is_docked = canvas->columns >= DOCKED_WINDOW_COLUMNS && rows >= DOCKED_ROWS;
    palette->has_names = canvas->columns >= NAMED_WINDOW_COLUMNS && rows >= NAMED_ROWS;
    const int columns = palette->has_names ? WIDE_COLUMNS : NARROW_COLUMNS;
    palette->area = palette->is_docked ? (Area){canvas->columns - columns, first_row, columns, rows}
                                       : panel_centred(canvas, WIDE_COLUMNS, POPUP_ROWS);

    const int kinds_rows = palette->has_names ? AIRY_NAMED_KINDS_ROWS : AIRY_KINDS_ROWS;
    const int gap = palette->is_docked && rows > DOCKED_ROWS;
    palette->count = 0;
    int row = palette->area.row + palette->has_names;
    for (Section section = 0; section < SECTION_COUNT; section++) {
        const bool is_airy =
            palette->is_docked && rows >= (section == SECTION_KIND ? kinds_rows : AIRY_ROWS);
        row = arrange_section(palette, section, row, is_airy ? 2 : 1) + gap;
    }
}

int palette_swatch_at(const Palette *palette, int column, int row)
{
    for (int i = 0; i < palette->count; i++)
        if (area_holds(palette->swatches[i].area, column, row))
            return i;
    return NO_SWATCH;
}
