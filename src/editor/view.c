#include "editor/view.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "editor/broken.h"
#include "editor/commands.h"
#include "editor/sheet.h"
#include "levels/reach.h"
#include "scenes/brick_art.h"
#include "scenes/court_art.h"
#include "scenes/mover_art.h"
#include "scenes/pickup_art.h"
#include "scenes/worlds.h"
#include "ui/app.h"

enum { FOOT_ROWS = 2, BRUSH_COLUMNS = 6, ROOMY_COLUMNS = 76, SWATCH_TEXT_BYTES = 32 };

static void paint_place(Canvas *canvas, const Viewport *view, Rect rect, Brick brick, bool sealed)
{
    const int row = (rect.y + rect.height / 2) / 2;
    if (brick.kind == BRICK_HIDDEN)
        brick_art_paint(canvas, view, rect, brick);
    else if (brick.kind == BRICK_NONE && canvas_is_rich(canvas))
        canvas_tint(canvas, (Rect){rect.x, rect.y, rect.width, max_int(rect.height - 1, 1)},
                    COLOUR_TEXT, 0.06);
    else if (brick.kind == BRICK_NONE && rect.height >= 2)
        canvas_put(canvas, rect.x + rect.width / 2, row, L'.', (Pen){COLOUR_EDGE, COLOUR_CLEAR});

    if (brick.pickup != PICKUP_NONE)
        pickup_art_paint_label(canvas, rect.x + rect.width - 1, row, 1, brick.pickup);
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

/* Where they begin. */
static void paint_movers(Canvas *canvas, const Viewport *view, const Movers *movers)
{
    mover_art_portals(canvas, view, movers, 0);
    for (int i = 0; i < movers->creature_count; i++) {
        const Creature *const creature = &movers->creatures[i];
        mover_art_creature(
            canvas, view, creature,
            (Bearing){.centre = {creature->x, creature->y}, .hits = creature->behaviours[0].hits});
    }
}

/* Returns how many bricks cannot be reached. */
static int paint_sheet(const Editor *editor, Canvas *canvas, const Grid *grid)
{
    const Viewport *const view = &editor->view;
    /* With fewer colours, the empty places would be lost in the scenery. */
    const bool scenic = canvas_is_smooth(canvas) && app_shows_effects(editor->screen.app);
    worlds_begin_frame(canvas, view,
                       scenic ? pack_world(&editor->document.pack, editor->document.current)
                              : WORLD_UNNAMED);
    brick_art_paint_grid(canvas, view, grid);

    bool sealed[GRID_PLACES_MAX];
    const int sealed_count = reach_find_sealed(grid, sealed);
    for (int place = 0; place < grid_places(grid); place++)
        paint_place(canvas, view,
                    viewport_brick(view, place % grid->columns, place / grid->columns),
                    grid->bricks[place], sealed[place] && brick_is_breakable(grid->bricks[place]));
    const Movers *const movers = document_level(&editor->document)->movers;
    if (movers)
        paint_movers(canvas, view, movers);

    canvas_clip(canvas, view->room);
    if (editor->mirror)
        paint_cursor(canvas, viewport_brick(view, grid->columns - 1 - editor->column, editor->row),
                     COLOUR_EDGE);
    paint_cursor(canvas, viewport_brick(view, editor->column, editor->row), COLOUR_BALL);
    canvas_clip(canvas, canvas_bounds(canvas));
    return sealed_count;
}

static void paint_heading(const Editor *editor, Canvas *canvas, int breakable_count,
                          int sealed_count)
{
    const Document *const document = &editor->document;
    const Level *const level = document_level(document);
    char *const name = catalog_name_of(editor->target);
    char *const left =
        text_format(" %s%s  LEVEL %d/%d  %s", name, document_is_changed(document) ? "*" : "",
                    document->current + 1, document->pack.count, level->title);
    char *const right = sealed_count > 0 ? text_format(" ! %d unreachable ", sealed_count)
                                         : text_format(" %d to break ", breakable_count);
    const int split = canvas->columns - text_width(right);
    canvas_fill(canvas, rect_of_cells(0, 0, canvas->columns, 1), COLOUR_PANEL);
    panel_row(canvas, (Area){0, 0, split, 1}, 0, left, PEN_TEXT);
    canvas_text(canvas, split, 0, right, sealed_count > 0 ? PEN_WARNING : PEN_FAINT);
    free(right);
    free(left);
    free(name);
}

static void describe_swatch(const Editor *editor, Swatch swatch, bool roomy,
                            char text[SWATCH_TEXT_BYTES])
{
    static const char *const STRENGTHS[] = {"", "", " ×2", " ×3"};
    const Brick brush = editor->brush;
    const char *const mirror = editor->mirror ? "mirror on" : "mirror off";
    const char *const words[SWATCH_COUNT] = {
        [SWATCH_KIND] = BRICK_TYPES[brush.kind].name,
        [SWATCH_COLOUR] = BRICK_COLOUR_NAMES[brush.colour],
        [SWATCH_PICKUP] = brush.pickup || !roomy ? PICKUPS[brush.pickup].name : "no pickup",
        [SWATCH_MIRROR] = roomy ? mirror : "",
        [SWATCH_MENU] = commands_hint(EDITOR_MENU)};
    snprintf(text, SWATCH_TEXT_BYTES, "%s%s", words[swatch],
             swatch == SWATCH_KIND ? STRENGTHS[brush.hits] : "");
}

/* The columns that a key and its words take, with the gap after them. */
static int key_width(EditorCommand command, const char *text, bool roomy)
{
    char name[KEY_NAME_BYTES];
    commands_name_key(command, name);
    return text_width(name) + (*text ? 1 + text_width(text) : 0) + (roomy ? 2 : 1);
}

static void paint_key(Canvas *canvas, int column, int row, EditorCommand command, const char *text,
                      Pen pen)
{
    char name[KEY_NAME_BYTES];
    commands_name_key(command, name);
    canvas_text(canvas, canvas_text(canvas, column, row, name, PEN_HEADING) + 1, row, text, pen);
}

static void paint_brush(const Editor *editor, Canvas *canvas, int row)
{
    brick_art_paint_sample(canvas, 1, row, editor->brush);
    for (Swatch swatch = 0; swatch < SWATCH_COUNT; swatch++) {
        char text[SWATCH_TEXT_BYTES];
        describe_swatch(editor, swatch, canvas->columns >= ROOMY_COLUMNS, text);
        paint_key(canvas, editor->swatches[swatch].column, row, SWATCH_COMMANDS[swatch], text,
                  PEN_TEXT);
    }
}

static void paint_hints(Canvas *canvas, int row)
{
    static const EditorCommand MOST_NEEDED_FIRST[] = {EDITOR_PAINT, EDITOR_ERASE, EDITOR_PLAY,
                                                      EDITOR_SAVE,  EDITOR_QUIT,  EDITOR_UNDO,
                                                      EDITOR_TIME,  EDITOR_NEXT,  EDITOR_NEW_LEVEL};
    int column = 1;
    for (int i = 0; i < COUNT_OF(MOST_NEEDED_FIRST); i++) {
        const EditorCommand command = MOST_NEEDED_FIRST[i];
        const char *const hint = commands_hint(command);
        if (column + key_width(command, hint, false) - 1 > canvas->columns)
            return;
        paint_key(canvas, column, row, command, hint, PEN_FAINT);
        column += key_width(command, hint, canvas->columns >= ROOMY_COLUMNS);
    }
}

void view_arrange(Screen *screen, const Canvas *canvas)
{
    Editor *const editor = (Editor *)screen;
    const Grid sheet = sheet_grid(editor);
    const Grid cropped = grid_cropped(&sheet);
    editor->view = court_art_fit(
        canvas, &cropped, rect_of_cells(0, 1, canvas->columns, canvas->rows - 1 - FOOT_ROWS));

    const bool roomy = canvas->columns >= ROOMY_COLUMNS;
    int column = BRUSH_COLUMNS;
    for (Swatch swatch = 0; swatch < SWATCH_COUNT; swatch++) {
        char text[SWATCH_TEXT_BYTES];
        describe_swatch(editor, swatch, roomy, text);
        const int width = key_width(SWATCH_COMMANDS[swatch], text, roomy);
        editor->swatches[swatch] = (Area){column, canvas->rows - FOOT_ROWS, width, 1};
        column += width;
    }
}

void view_paint(const Screen *screen, Canvas *canvas)
{
    const Editor *const editor = (const Editor *)screen;
    const Grid sheet = sheet_grid(editor);
    paint_heading(editor, canvas, grid_count_breakable(&sheet),
                  paint_sheet(editor, canvas, &sheet));

    const Area foot = {0, canvas->rows - FOOT_ROWS, canvas->columns, FOOT_ROWS};
    canvas_fill(canvas, area_rect(foot), COLOUR_PANEL);
    paint_brush(editor, canvas, foot.row);
    paint_hints(canvas, foot.row + 1);
    broken_paint(editor, canvas);
    if (*editor->status)
        panel_message(canvas, editor->status, foot.row);
}
