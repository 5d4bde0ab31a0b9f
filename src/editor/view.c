/* The editor's picture: the game's own bricks, with marks for what play would hide. */
#include <stdlib.h>

#include "base/text.h"
#include "editor/state.h"
#include "levels/reach.h"
#include "scenes/brick_art.h"
#include "scenes/court_art.h"

enum { FOOT_ROWS = 2 };

static void paint_place(Canvas *canvas, Rect rect, Brick brick, bool sealed)
{
    const int row = (rect.y + rect.height / 2) / 2;
    if (brick.kind == BRICK_HIDDEN)
        brick_art_paint(canvas, rect, brick);
    else if (brick.kind == BRICK_NONE && canvas_is_rich(canvas))
        canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, max_int(rect.height - 1, 1)},
                    COLOUR_PANEL);
    else if (brick.kind == BRICK_NONE && rect.height >= 2)
        canvas_put(canvas, rect.x + rect.width / 2, row, L'.', (Pen){COLOUR_EDGE, COLOUR_CLEAR});

    if (brick.pickup != PICKUP_NONE)
        court_art_pickup(canvas, rect.x + rect.width - 1, row, 1, brick.pickup);
    if (sealed)
        canvas_put(canvas, rect.x, row, L'!', (Pen){COLOUR_TEXT, COLOUR_PUPIL});
}

static void paint_cursor(Canvas *canvas, Rect rect, Colour colour)
{
    for (int side = 0; side < 2; side++) {
        const Rect bar = {side ? rect.x + rect.width : rect.x - 1, rect.y, 1, rect.height};
        if (canvas_is_rich(canvas) && rect.height != 2)
            canvas_fill(canvas, bar, colour);
        else
            canvas_put(canvas, bar.x, bar.y / 2, side ? L'◂' : L'▸', (Pen){COLOUR_PUPIL, colour});
    }
}

/* Returns how many bricks cannot be reached. */
static int paint_sheet(Editor *editor, Canvas *canvas, const Grid *sheet)
{
    const Rect room = rect_of_cells(0, 1, canvas->columns, canvas->rows - 1 - FOOT_ROWS);
    const Grid grid = grid_cropped(sheet);
    const Viewport view = editor->view = court_art_fit(canvas, &grid, room);
    court_art_field(canvas, &view, room, false);
    brick_art_paint_grid(canvas, &view, &grid, grid.rows);

    bool sealed[GRID_PLACES_MAX];
    const int sealed_count = reach_find_sealed(sheet, sealed);
    for (int place = 0; place < grid_places(&grid); place++)
        paint_place(canvas, viewport_brick(&view, place % grid.columns, place / grid.columns),
                    grid.bricks[place], sealed[place]);
    canvas_clip(canvas, room);
    if (editor->mirror)
        paint_cursor(canvas, viewport_brick(&view, grid.columns - 1 - editor->column, editor->row),
                     COLOUR_EDGE);
    paint_cursor(canvas, viewport_brick(&view, editor->column, editor->row), COLOUR_BALL);
    canvas_clip(canvas, canvas_bounds(canvas));
    return sealed_count;
}

static void paint_heading(const Editor *editor, Canvas *canvas, int sealed_count)
{
    const Document *const document = &editor->document;
    const Level *const level = document_level(document);
    char *const name = catalog_name_of(editor->target);
    char *const left =
        text_format(" %s%s  LEVEL %d/%d  %s", name, document_is_changed(document) ? "*" : "",
                    document->current + 1, document->pack.count, level->title);
    char *const right = sealed_count > 0
                            ? text_format(" ! %d unreachable ", sealed_count)
                            : text_format(" %d to break ", grid_count_breakable(&level->grid));
    const int split = canvas->columns - text_width(right);
    panel_row(canvas, (Area){0, 0, split, 1}, 0, left, PEN_TEXT);
    canvas_text(canvas, split, 0, right, sealed_count > 0 ? PEN_WARNING : PEN_FAINT);
    free(right);
    free(left);
    free(name);
}

static void paint_brush(Editor *editor, Canvas *canvas, int row)
{
    static const char *const STRENGTHS[] = {"", "", " ×2", " ×3"};
    static const char *const KEYS[SWATCH_COUNT] = {"K", "C", "P", "M", "Enter"};
    const Brick brush = editor->brush;
    const bool roomy = canvas->columns >= 76;
    char kind[32];
    snprintf(kind, sizeof kind, "%s%s", BRICK_TYPES[brush.kind].name, STRENGTHS[brush.hits]);
    const char *const labels[SWATCH_COUNT] = {kind, BRICK_COLOUR_NAMES[brush.colour],
                                              brush.pickup || !roomy ? PICKUPS[brush.pickup].name
                                                                     : "no pickup",
                                              !roomy           ? ""
                                              : editor->mirror ? "mirror on"
                                                               : "mirror off",
                                              "menu"};

    brick_art_paint(canvas, rect_of_cells(1, row, 4, 1), brush);
    int column = 6;
    for (int i = 0; i < SWATCH_COUNT; i++) {
        const int start = column;
        column = canvas_text(canvas, column, row, KEYS[i], PEN_HEADING);
        column = canvas_text(canvas, column + (*labels[i] != '\0'), row, labels[i], PEN_TEXT) + 1 +
                 roomy;
        editor->swatches[i] = (Area){start, row, column - start, 1};
    }
}

static void paint_keys(Canvas *canvas, int row)
{
    static const char *const KEYS[][2] = {{"Space", "paint"}, {"X", "erase"},  {"T", "play"},
                                          {"S", "save"},      {"Q", "quit"},   {"U", "undo"},
                                          {"A", "autopilot"}, {",.", "level"}, {"N", "new"}};
    int column = 1;
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++) {
        if (column + text_width(KEYS[i][0]) + 1 + text_width(KEYS[i][1]) > canvas->columns)
            return;
        column = canvas_text(canvas, column, row, KEYS[i][0], PEN_HEADING);
        column = canvas_text(canvas, column + 1, row, KEYS[i][1], PEN_FAINT) + 1 +
                 (canvas->columns >= 76);
    }
}

void editor_paint(Screen *screen, Canvas *canvas)
{
    Editor *const editor = (Editor *)screen;
    Level sheet = editor_sheet(editor);
    paint_heading(editor, canvas, paint_sheet(editor, canvas, &sheet.grid));
    level_free(&sheet);

    const Area foot = {0, canvas->rows - FOOT_ROWS, canvas->columns, FOOT_ROWS};
    canvas_fill(canvas, area_rect(foot), COLOUR_PANEL);
    paint_brush(editor, canvas, foot.row);
    paint_keys(canvas, foot.row + 1);
    if (*editor->status.message)
        panel_message(canvas, editor->status.message, foot.row);
}
