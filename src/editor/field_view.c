#include "editor/field_view.h"

#include <string.h>

#include "editor/handles.h"
#include "editor/placing.h"
#include "editor/tools.h"
#include "levels/reach.h"
#include "scenes/brick_art.h"
#include "scenes/court_art.h"
#include "scenes/mover_art.h"
#include "scenes/pickup_art.h"
#include "scenes/worlds.h"

static bool have_same_walls(const Grid *one, const Grid *other)
{
    if (memcmp(&one->field, &other->field, sizeof(Field)) != 0 ||
        memcmp(&one->layout, &other->layout, sizeof(Layout)) != 0 || one->columns != other->columns)
        return false;
    for (int place = 0; place < grid_places(one); place++)
        if (brick_is_permanent(one->bricks[place]) != brick_is_permanent(other->bricks[place]))
            return false;
    return true;
}

static bool is_unreachable(const Editor *editor, int place)
{
    return editor->sealed[place] && brick_is_breakable(editor->shown.bricks[place]);
}

void field_view_arrange(Editor *editor, const Canvas *canvas, Rect room)
{
    Grid grid = tools_preview(editor);
    if (!have_same_walls(&grid, &editor->shown))
        reach_find_sealed(&grid, editor->sealed);
    editor->shown = grid;
    editor->sealed_count = 0;
    for (int place = 0; place < grid_places(&grid); place++)
        editor->sealed_count += is_unreachable(editor, place);

    /* Without the paddle's lane it can be larger. Movers may be below the last row. */
    grid.field.paddle_y = grid.field.height =
        max_int(grid_cropped(&grid).field.height, grid.field.paddle_y - LANE_HEIGHT);
    editor->view = court_art_fit(canvas, &grid, room);
}

static void paint_place(const Editor *editor, Canvas *canvas, int column, int row)
{
    const int place = grid_place(&editor->shown, column, row);
    const Brick brick = editor->shown.bricks[place];
    const bool is_sealed = is_unreachable(editor, place);
    if (brick.kind != BRICK_NONE && brick.kind != BRICK_HIDDEN && !brick.pickup && !is_sealed)
        return;
    const Rect rect = viewport_brick(&editor->view, column, row);
    const int line = (rect.y + rect.height / 2) / 2;
    if (brick.kind == BRICK_HIDDEN)
        brick_art_paint(canvas, &editor->view, rect, brick);
    else if (brick.kind == BRICK_NONE && canvas_is_rich(canvas))
        canvas_tint(canvas, (Rect){rect.x, rect.y, rect.width, max_int(rect.height - 1, 1)},
                    COLOUR_TEXT, 0.06);
    else if (brick.kind == BRICK_NONE && rect.height >= 2)
        canvas_put(canvas, rect.x + rect.width / 2, line, L'.', (Pen){COLOUR_EDGE, COLOUR_CLEAR});

    if (brick.pickup != PICKUP_NONE)
        pickup_art_paint_label(canvas, rect.x + rect.width - 1, line, 1, brick.pickup);
    if (is_sealed)
        canvas_put(canvas, rect.x, line, L'!', (Pen){COLOUR_TEXT, COLOUR_PUPIL});
}

/* Puts one of two glyphs at each side of the rect, in all its rows. */
static void paint_sides(Canvas *canvas, Rect rect, const wchar_t glyphs[2], Pen pen)
{
    for (int row = rect.y / 2; row <= (rect.y + rect.height - 1) / 2; row++) {
        canvas_put(canvas, rect.x - 1, row, glyphs[0], pen);
        canvas_put(canvas, rect.x + rect.width, row, glyphs[1], pen);
    }
}

static void paint_cursor(Canvas *canvas, const Viewport *view, Spot spot, Colour colour)
{
    const Rect rect = viewport_brick(view, spot.column, spot.row);
    if (canvas_is_rich(canvas) && rect.height != 2) {
        canvas_fill(canvas, (Rect){rect.x - 1, rect.y, 1, rect.height}, colour);
        canvas_fill(canvas, (Rect){rect.x + rect.width, rect.y, 1, rect.height}, colour);
    } else {
        paint_sides(canvas, (Rect){rect.x, rect.y, rect.width, 1}, L"▸◂",
                    (Pen){COLOUR_PUPIL, colour});
    }
}

static void paint_highlight(Canvas *canvas, Rect rect)
{
    if (canvas_is_rich(canvas))
        canvas_tint(canvas, rect, COLOUR_ACCENT, 0.2);
    paint_sides(canvas, rect, canvas_is_rich(canvas) ? L"▐▌" : L"[]", PEN_HEADING);
}

static void paint_selection(Canvas *canvas, const Viewport *view, Region region)
{
    const Rect first = viewport_brick(view, region.column, region.row);
    const Rect last =
        viewport_brick(view, region.column + region.columns - 1, region.row + region.rows - 1);
    paint_highlight(canvas, (Rect){first.x, first.y, last.x + last.width - first.x,
                                   last.y + last.height - first.y});
}

/* Its figure of eight in each stage, as a dotted line. */
static void paint_flight(Canvas *canvas, const Viewport *view, const Creature *creature)
{
    enum { DOTS = 40 };
    for (int stage = 0; stage < creature->behaviour_count; stage++)
        for (int i = 0; i < DOTS; i++) {
            const Behaviour *const behaviour = &creature->behaviours[stage];
            const double angle = 2 * M_PI * i / DOTS;
            const Vec dot =
                viewport_point(view, (Vec){creature->x + behaviour->reach_x * sin(angle),
                                           creature->y + behaviour->reach_y * sin(2 * angle)});
            if (behaviour->reach_x != 0 || behaviour->reach_y != 0)
                canvas_put(canvas, (int)dot.x, (int)dot.y / 2, L'·', PEN_FAINT);
        }
}

static void paint_slide(Canvas *canvas, const Viewport *view, const Slide *slide, int rows)
{
    const Pen pen = {hue_shade(HUE_CYAN, SHADE_LIGHT), COLOUR_CLEAR};
    for (int row = slide->first_row - 1; row < min_int(slide->last_row, rows); row++) {
        const Rect brick = viewport_brick(view, 0, row);
        const int line = (brick.y + brick.height / 2) / 2;
        canvas_text(canvas, view->area.x, line, "◂─", pen);
        canvas_text(canvas, view->area.x + view->area.width - 2, line, "─▸", pen);
    }
}

/* Where they begin. */
static void paint_movers(const Editor *editor, Canvas *canvas, const Movers *movers)
{
    const Viewport *const view = &editor->view;
    for (int i = 0; i < movers->slide_count; i++)
        paint_slide(canvas, view, &movers->slides[i], editor->shown.rows);
    mover_art_portals(canvas, view, movers, 0);
    if (editor->tool == TOOL_MOVERS || !screen_is_top(&editor->screen))
        for (int i = 0; i < movers->creature_count; i++)
            paint_flight(canvas, view, &movers->creatures[i]);
    for (int i = 0; i < movers->creature_count; i++) {
        const Creature *const creature = &movers->creatures[i];
        mover_art_creature(
            canvas, view, creature,
            (Bearing){.centre = {creature->x, creature->y}, .hits = creature->behaviours[0].hits});
    }
}

static void paint_pointer(const Editor *editor, Canvas *canvas, const Movers *movers)
{
    const Viewport *const view = &editor->view;
    const Handle handle = placing_handle(editor);
    if (handle.kind != MOVER_NONE)
        paint_highlight(canvas, viewport_box(view, handles_box(&editor->shown, movers, handle)));
    const Vec at = viewport_point(view, editor->pointer);
    canvas_put(canvas, min_int((int)at.x, view->area.x + view->area.width - 1),
               min_int((int)at.y, view->area.y + view->area.height - 1) / 2, L'+',
               (Pen){COLOUR_PUPIL, COLOUR_BALL});
}

static void paint_cursors(const Editor *editor, Canvas *canvas)
{
    const Viewport *const view = &editor->view;
    const Spot cursor = editor->cursor;
    const Region selection = tools_preview_selection(editor);
    if (selection.rows > 0)
        paint_selection(canvas, view, selection);
    else if (editor->gesture.kind == GESTURE_STRETCH)
        paint_cursor(canvas, view, editor->gesture.anchor, COLOUR_ACCENT);
    if (editor->mirror && editor->tool != TOOL_SELECT)
        paint_cursor(canvas, view, (Spot){editor->shown.columns - 1 - cursor.column, cursor.row},
                     COLOUR_EDGE);
    paint_cursor(canvas, view, cursor, COLOUR_BALL);
}

void field_view_paint(const Editor *editor, Canvas *canvas)
{
    const Viewport *const view = &editor->view;
    const Grid *const grid = &editor->shown;
    /* With fewer colours, the empty places would be lost in the scenery. */
    const bool scenic = canvas_is_smooth(canvas) && app_shows_effects(editor->screen.app);
    worlds_begin_frame(canvas, view,
                       scenic ? pack_world(&editor->document.pack, editor->document.current)
                              : WORLD_UNNAMED);
    brick_art_paint_grid(canvas, view, grid);
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++)
            paint_place(editor, canvas, column, row);
    const Movers movers = placing_preview(editor);
    paint_movers(editor, canvas, &movers);

    canvas_clip(canvas, view->room);
    if (editor->tool == TOOL_MOVERS)
        paint_pointer(editor, canvas, &movers);
    else
        paint_cursors(editor, canvas);
    canvas_clip(canvas, canvas_bounds(canvas));
}
