#include "editor/tools.h"

#include "editor/broken.h"
#include "editor/changes.h"
#include "editor/placing.h"
#include "editor/sheet.h"

const char *const TOOL_NAMES[TOOL_COUNT] = {
    [TOOL_BRUSH] = "brush",  [TOOL_LINE] = "line", [TOOL_BOX] = "box",
    [TOOL_BLOCK] = "block",  [TOOL_FILL] = "fill", [TOOL_SELECT] = "select",
    [TOOL_MOVERS] = "movers"};

bool tools_have_selection(const Editor *editor)
{
    return editor->selection.rows > 0 && editor->gesture.kind == GESTURE_NONE;
}

bool tools_hold_something(const Editor *editor)
{
    return editor->selection.rows > 0 || editor->gesture.kind != GESTURE_NONE;
}

void tools_cancel(Editor *editor)
{
    editor->gesture.kind = GESTURE_NONE;
    editor->selection = (Region){0};
}

void tools_choose(Editor *editor, Tool tool)
{
    if (tool == editor->tool)
        return;
    tools_cancel(editor);
    editor->tool = tool;
    const Grid grid = sheet_grid(editor);
    const int place = grid_place(&grid, editor->cursor.column, editor->cursor.row);
    placing_point_at(editor, box_centre(grid_brick_box(&grid, place)));
}

static bool fits(Region extent, Region region)
{
    return region.column + region.columns <= extent.columns &&
           region.row + region.rows <= extent.rows;
}

void tools_settle(Editor *editor)
{
    const Gesture *const gesture = &editor->gesture;
    const Document *const document = &editor->document;
    const Region extent = sheet_extent(editor);
    sheet_move_cursor(editor, editor->cursor.column, editor->cursor.row);
    placing_point_at(editor, editor->pointer);
    if (gesture->kind == GESTURE_COPY) { /* which can be taken to another level */
        if (!fits(extent,
                  (Region){.columns = gesture->source.columns, .rows = gesture->source.rows})) {
            tools_cancel(editor);
            EDITOR_SAY(editor, "The copy is too large for this level.");
        }
    } else if (!fits(extent, editor->selection) ||
               (gesture->kind != GESTURE_NONE &&
                (gesture->level != document->current || gesture->revision != document->revision))) {
        tools_cancel(editor);
    }
}

void tools_step(Editor *editor, int across, int down)
{
    if (editor->tool == TOOL_MOVERS)
        placing_step(editor, across, down);
    else
        sheet_move_cursor(editor, editor->cursor.column + across, editor->cursor.row + down);
}

static Paint paint_of(const Editor *editor, bool erases)
{
    const Brick brush = editor->brush;
    const Brick brick = brush.kind == BRICK_NONE ? (Brick){.pickup = brush.pickup} : brush;
    return (Paint){.brick = erases ? (Brick){0} : brick, .mirrors = editor->mirror};
}

Region tools_preview_selection(const Editor *editor)
{
    const Gesture *const gesture = &editor->gesture;
    if (gesture->kind == GESTURE_STRETCH && editor->tool == TOOL_SELECT)
        return region_between(gesture->anchor, editor->cursor);
    if (gesture->kind != GESTURE_MOVE && gesture->kind != GESTURE_COPY)
        return editor->selection;

    /* It stops at the edges, so that no brick falls off. */
    const Region extent = sheet_extent(editor);
    Region region = gesture->source;
    region.column = clamp_int(region.column + editor->cursor.column - gesture->anchor.column, 0,
                              extent.columns - region.columns);
    region.row = clamp_int(region.row + editor->cursor.row - gesture->anchor.row, 0,
                           extent.rows - region.rows);
    return region;
}

Grid tools_preview(const Editor *editor)
{
    const Gesture *const gesture = &editor->gesture;
    Grid grid = sheet_grid(editor);
    if (gesture->kind == GESTURE_STRETCH) {
        const Paint paint = paint_of(editor, gesture->erases);
        const Region region = region_between(gesture->anchor, editor->cursor);
        if (editor->tool == TOOL_LINE)
            figures_line(&grid, gesture->anchor, editor->cursor, paint);
        else if (editor->tool == TOOL_BOX)
            figures_box(&grid, region, paint);
        else if (editor->tool == TOOL_BLOCK)
            figures_block(&grid, region, paint);
    } else if (gesture->kind == GESTURE_MOVE || gesture->kind == GESTURE_COPY) {
        const Region target = tools_preview_selection(editor);
        if (gesture->kind == GESTURE_MOVE)
            figures_block(&grid, gesture->source, (Paint){0});
        figures_paste(&grid, &gesture->cutting, (Spot){target.column, target.row});
    }
    return grid;
}

static void finish(Editor *editor)
{
    const Grid grid = tools_preview(editor);
    editor->selection = tools_preview_selection(editor);
    editor->gesture.kind = GESTURE_NONE;
    changes_set_bricks(editor, &grid);
}

static void lift_selection(Editor *editor, bool copies)
{
    const Grid grid = sheet_grid(editor);
    sheet_begin_gesture(editor, copies ? GESTURE_COPY : GESTURE_MOVE);
    editor->gesture.source = editor->selection;
    editor->gesture.cutting = figures_copy(&grid, editor->selection);
}

void tools_copy_selection(Editor *editor)
{
    if (!region_holds(editor->selection, editor->cursor))
        editor->cursor = (Spot){editor->selection.column, editor->selection.row};
    lift_selection(editor, true);
}

static void paint_from(Editor *editor, Spot from, bool erases)
{
    Grid grid = sheet_grid(editor);
    figures_line(&grid, from, editor->cursor, paint_of(editor, erases));
    changes_set_bricks(editor, &grid);
}

static void fill(Editor *editor, bool erases)
{
    Grid grid = sheet_grid(editor);
    figures_fill(&grid, editor->cursor, paint_of(editor, erases));
    changes_set_bricks(editor, &grid);
}

void tools_press(Editor *editor, bool with_other_button)
{
    if (broken_refuses(editor))
        return;
    if (editor->tool == TOOL_MOVERS) {
        (with_other_button ? placing_remove : placing_press)(editor);
    } else if (editor->gesture.kind != GESTURE_NONE) {
        finish(editor);
    } else if (editor->tool == TOOL_BRUSH) {
        paint_from(editor, editor->cursor, with_other_button);
    } else if (editor->tool == TOOL_FILL) {
        fill(editor, with_other_button);
    } else if (region_holds(editor->selection, editor->cursor)) {
        lift_selection(editor, with_other_button);
    } else {
        sheet_begin_gesture(editor, GESTURE_STRETCH);
        editor->gesture.erases = with_other_button;
    }
}

void tools_drag(Editor *editor, Spot from, bool with_other_button)
{
    if (editor->tool == TOOL_BRUSH)
        paint_from(editor, from, with_other_button);
}

void tools_release(Editor *editor)
{
    const Gesture *const gesture = &editor->gesture;
    /* After a click that went nowhere, the gesture waits for a second click. */
    if (gesture->kind == GESTURE_PLACE && !gesture->adds)
        placing_press(editor);
    else if (gesture->kind != GESTURE_NONE && gesture->kind != GESTURE_PLACE &&
             !spot_equals(gesture->anchor, editor->cursor))
        finish(editor);
}

void tools_use(Editor *editor)
{
    tools_press(editor, false);
}

void tools_erase(Editor *editor)
{
    if (editor->tool == TOOL_MOVERS) {
        placing_remove(editor);
        return;
    }
    if (editor->gesture.kind == GESTURE_STRETCH) {
        editor->gesture.erases = true;
        finish(editor);
    } else if (editor->gesture.kind != GESTURE_NONE) {
        tools_cancel(editor);
    } else if (editor->selection.rows == 0) {
        paint_from(editor, editor->cursor, true);
    }
    if (editor->selection.rows > 0) {
        Grid grid = sheet_grid(editor);
        figures_block(&grid, editor->selection, (Paint){0});
        changes_set_bricks(editor, &grid);
    }
}

const char *tools_hint(const Editor *editor)
{
    if (editor->tool == TOOL_MOVERS)
        return placing_hint(editor);
    if (editor->gesture.kind != GESTURE_NONE)
        return editor->gesture.kind == GESTURE_STRETCH ? "finish" : "put down";
    if (region_holds(editor->selection, editor->cursor))
        return "move";
    return editor->tool == TOOL_BRUSH ? "paint" : TOOL_NAMES[editor->tool];
}
