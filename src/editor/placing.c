#include "editor/placing.h"

#include "editor/changes.h"
#include "editor/handles.h"
#include "editor/mover_form.h"
#include "editor/sheet.h"
#include "ui/dialog.h"

enum { SNAP_UNITS = 5, STEP_UNITS = 10 };
enum { ADD_CREATURE = DIALOG_OWN_IDS, ADD_BOSS, ADD_PORTAL, ADD_SLIDE };

static double snapped(double value, int most)
{
    return clamp(SNAP_UNITS * round(value / SNAP_UNITS), 0, most - most % SNAP_UNITS);
}

void placing_point_at(Editor *editor, Vec point)
{
    const Field *const field = &document_level(&editor->document)->field;
    editor->pointer =
        (Vec){snapped(point.x, field->width), snapped(point.y, field->paddle_y - LANE_HEIGHT)};
}

static bool is_holding(const Editor *editor)
{
    return editor->gesture.kind == GESTURE_PLACE;
}

void placing_step(Editor *editor, int across, int down)
{
    const Layout *const layout = &document_level(&editor->document)->layout;
    const bool by_rows = is_holding(editor) && editor->held.kind == MOVER_SLIDE;
    const int step_y = by_rows ? layout->height + layout->gap : STEP_UNITS;
    placing_point_at(
        editor, (Vec){editor->pointer.x + across * STEP_UNITS, editor->pointer.y + down * step_y});
}

static Vec offset_of(const Editor *editor)
{
    return vec_moved(editor->pointer, editor->gesture.anchor_point, -1);
}

/* Whether the one that is held is just where it was. */
static bool is_unmoved(const Editor *editor)
{
    return !editor->gesture.adds && offset_of(editor).x == 0 && offset_of(editor).y == 0;
}

Movers placing_preview(const Editor *editor)
{
    if (!is_holding(editor))
        return level_movers(document_level(&editor->document));
    const Grid grid = sheet_grid(editor);
    Movers movers = editor->gesture.movers;
    handles_move(&grid, &movers, editor->held, offset_of(editor));
    return movers;
}

Handle placing_handle(const Editor *editor)
{
    if (is_holding(editor))
        return editor->held;
    const Grid grid = sheet_grid(editor);
    const Movers movers = placing_preview(editor);
    return handles_find(&grid, &movers, editor->pointer);
}

static void hold(Editor *editor, const Movers *movers, Handle handle)
{
    sheet_begin_gesture(editor, GESTURE_PLACE);
    editor->gesture.movers = *movers;
    editor->held = handle;
}

/* One that cannot stay there is still held, to be put somewhere else. */
static void put_down(Editor *editor)
{
    const Movers movers = placing_preview(editor);
    const bool opens_form =
        is_unmoved(editor) || (editor->gesture.adds && editor->held.kind != MOVER_PORTAL);
    Error error;
    if (!changes_set_movers(editor, &movers, &error)) {
        EDITOR_SAY(editor, "%s", error.message);
        return;
    }
    editor->gesture.kind = GESTURE_NONE;
    if (opens_form)
        mover_form_open(editor, editor->held);
}

static void take_addition(void *owner, int id, const char *typed)
{
    (void)typed;
    if (id == DIALOG_NO)
        return;
    Editor *const editor = owner;
    const Grid grid = sheet_grid(editor);
    Movers movers = placing_preview(editor);
    const Vec point = editor->pointer;
    const Handle handle = id == ADD_PORTAL  ? handles_add_portal(&movers, point)
                          : id == ADD_SLIDE ? handles_add_slide(&grid, &movers, point)
                                            : handles_add_creature(&movers, point, id == ADD_BOSS);
    if (handle.kind == MOVER_NONE) {
        EDITOR_SAY(editor,
                   "A level has at most %d slides, %d portals, and %d creatures and bosses.",
                   SLIDES_MAX, PORTALS_MAX, CREATURES_MAX);
        return;
    }
    hold(editor, &movers, handle);
    editor->gesture.adds = true;
    if (handle.kind == MOVER_CREATURE)
        put_down(editor);
    else
        EDITOR_SAY(editor, "Now go to its %s.", id == ADD_PORTAL ? "other end" : "last row");
}

static void offer_additions(Editor *editor)
{
    Menu *const menu =
        &dialog_open(editor->screen.app, "Add here", "", take_addition, editor)->menu;
    menu_add(menu, "Creature", ADD_CREATURE, 'c');
    menu_add(menu, "Boss", ADD_BOSS, 'b');
    menu_add(menu, "Portal", ADD_PORTAL, 'p');
    menu_add(menu, "Sliding rows", ADD_SLIDE, 's');
    menu_add(menu, "Nothing", DIALOG_NO, INPUT_ESCAPE);
}

void placing_press(Editor *editor)
{
    const Movers movers = placing_preview(editor);
    const Handle handle = placing_handle(editor);
    if (is_holding(editor))
        put_down(editor);
    else if (handle.kind != MOVER_NONE)
        hold(editor, &movers, handle);
    else
        offer_additions(editor);
}

void placing_remove(Editor *editor)
{
    Movers movers = placing_preview(editor);
    const Handle handle = placing_handle(editor);
    if (handle.kind == MOVER_NONE)
        return;
    Error error;
    editor->gesture.kind = GESTURE_NONE;
    handles_remove(&movers, handle);
    if (!changes_set_movers(editor, &movers, &error))
        EDITOR_SAY(editor, "%s", error.message);
}

const char *placing_hint(const Editor *editor)
{
    if (is_holding(editor))
        return is_unmoved(editor) ? "settings" : "put down";
    return placing_handle(editor).kind == MOVER_NONE ? "add" : "pick up";
}
