#include "editor/actions.h"

#include <inttypes.h>

#include "base/text.h"
#include "editor/broken.h"
#include "editor/changes.h"
#include "editor/palette.h"
#include "editor/sheet.h"
#include "games/breakout/trial.h"
#include "play/play.h"
#include "ui/dialog.h"

enum { TITLE_COLUMNS_MAX = 40 };

void actions_cycle_kind(Editor *editor, int step)
{
    /* The last is the empty place, which is seldom wanted and would look like a fault. */
    const int kinds = palette_size(SECTION_KIND) - 1;
    palette_choose(editor, SECTION_KIND,
                   wrap_int(palette_chosen(editor, SECTION_KIND) + step, kinds));
}

void actions_cycle_colour(Editor *editor, int step)
{
    editor->brush.colour = (uint8_t)wrap_int(editor->brush.colour + step, BRICK_COLOUR_COUNT);
}

void actions_cycle_pickup(Editor *editor, int step)
{
    editor->brush.pickup = (uint8_t)wrap_int(editor->brush.pickup + step, PICKUP_COUNT);
}

void actions_copy_brick(Editor *editor)
{
    const Grid grid = sheet_grid(editor);
    const Brick brick = grid_at(&grid, editor->cursor.column, editor->cursor.row);
    if (brick.kind != BRICK_NONE)
        editor->brush = brick;
}

void actions_toggle_mirror(Editor *editor)
{
    editor->mirror = !editor->mirror;
}

void actions_undo(Editor *editor)
{
    if (!document_undo(&editor->document))
        EDITOR_SAY(editor, "Nothing to undo.");
}

void actions_redo(Editor *editor)
{
    if (!document_redo(&editor->document))
        EDITOR_SAY(editor, "Nothing to redo.");
}

static void change_level(Document *document, int step)
{
    document->current = wrap_int(document->current + step, document->pack.count);
}

void actions_previous_level(Editor *editor)
{
    change_level(&editor->document, -1);
}

void actions_next_level(Editor *editor)
{
    change_level(&editor->document, 1);
}

static void move_level(Document *document, int step)
{
    const int destination = document->current + step;
    if (destination >= 0 && destination < document->pack.count)
        document_move(document, destination);
}

void actions_move_earlier(Editor *editor)
{
    move_level(&editor->document, -1);
}

void actions_move_later(Editor *editor)
{
    move_level(&editor->document, 1);
}

/* A blank level has the same field and layout as this one. */
static Level blank_like(const Level *level)
{
    Level blank = level_new();
    blank.field = level->field;
    blank.layout = level->layout;
    return blank;
}

static void insert_level(Editor *editor, Level (*make)(const Level *current))
{
    Document *const document = &editor->document;
    if (document->pack.count == PACK_LEVELS_MAX)
        EDITOR_SAY(editor, "A pack holds at most %d levels.", PACK_LEVELS_MAX);
    else
        document_insert_after(document, make(document_level(document)));
}

void actions_add_level(Editor *editor)
{
    insert_level(editor, blank_like);
}

void actions_copy_level(Editor *editor)
{
    insert_level(editor, level_copy);
}

void actions_delete_level(Editor *editor)
{
    Document *const document = &editor->document;
    if (document->pack.count > 1)
        document_remove(document);
    else
        document_replace(document, blank_like(document_level(document)), false);
    EDITOR_SAY(editor, "Level deleted. U brings it back.");
}

static void take_title(void *owner, int id, const char *typed)
{
    Editor *const editor = owner;
    if (id != DIALOG_YES)
        return;
    Error error;
    Level renamed = level_copy(document_level(&editor->document));
    text_replace(&renamed.title, typed);
    if (!changes_set_level(editor, renamed, &error))
        EDITOR_SAY(editor, "%s", error.message);
}

void actions_rename_level(Editor *editor)
{
    if (broken_refuses(editor))
        return;
    dialog_prompt(editor->screen.app, "Rename", "What is this level called?",
                  document_level(&editor->document)->title, TITLE_COLUMNS_MAX, take_title, editor);
}

/* A pack of only the current level; false if that cannot be played. */
static bool single_out(Editor *editor, Pack *pack)
{
    const Level *const level = document_level(&editor->document);
    if (broken_refuses(editor))
        return false;
    if (!level_is_playable(level)) {
        EDITOR_SAY(editor, "This level has nothing to break yet.");
        return false;
    }
    *pack = pack_new();
    pack_insert(pack, 0, level_copy(level));
    pack->world = pack_world(&editor->document.pack, editor->document.current);
    return true;
}

void actions_play(Editor *editor)
{
    Pack pack;
    if (single_out(editor, &pack))
        play_open_test(editor->screen.app, pack);
}

void actions_time(Editor *editor)
{
    Pack pack;
    if (!single_out(editor, &pack))
        return;
    GameSetup setup = app_new_setup(editor->screen.app);
    setup.pack = &pack;
    const Trial trial = trial_play(&setup);
    const Tally *const tally = &trial.tally;
    EDITOR_SAY(editor,
               "The autopilot %s %.0f s, with %d %s lost and %" PRId64 " points. "
               "Lightning had to take %d %s. Par is %d s.",
               trial.result == TRIAL_CLEARED ? "cleared it in" : "was stuck after", trial.seconds,
               tally->lives_lost, tally->lives_lost == 1 ? "life" : "lives", trial.score,
               tally->taken_by_lightning, tally->taken_by_lightning == 1 ? "brick" : "bricks",
               level_par(&pack.levels[0]));
    pack_free(&pack);
}
