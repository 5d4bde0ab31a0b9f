/* What the editor can do. One table gives each command its key and its line in the menu. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "editor/state.h"
#include "games/breakout/trial.h"
#include "play/play.h"
#include "ui/dialog.h"

enum { TITLE_COLUMNS_MAX = 40 };

/* `step` is 1, or -1 to go the other way. */
typedef void Action(Editor *editor, int step);

static void paint_or_erase(Editor *editor, int step)
{
    editor_put(editor, step > 0 ? editor->brush : (Brick){0});
}

/* Goes through each strength of a kind that has them, and then to the next kind. */
static void change_kind(Editor *editor, int step)
{
    Brick *const brush = &editor->brush;
    const int hits = brush->hits + step;
    if (BRICK_TYPES[brush->kind].has_strength && hits >= 1 && hits <= BRICK_HITS_MAX) {
        brush->hits = (uint8_t)hits;
        return;
    }
    brush->kind =
        (uint8_t)(BRICK_PLAIN + wrap_int(brush->kind - BRICK_PLAIN + step, BRICK_KIND_COUNT - 1));
    brush->hits = step < 0 && BRICK_TYPES[brush->kind].has_strength ? BRICK_HITS_MAX : 1;
}

static void change_colour(Editor *editor, int step)
{
    editor->brush.colour = (uint8_t)wrap_int(editor->brush.colour + step, BRICK_COLOUR_COUNT);
}

static void change_pickup(Editor *editor, int step)
{
    editor->brush.pickup = (uint8_t)wrap_int(editor->brush.pickup + step, PICKUP_COUNT);
}

static void copy_to_brush(Editor *editor, int step)
{
    (void)step;
    const Grid *const grid = &document_level(&editor->document)->grid;
    if (editor->column < grid->columns && editor->row < grid->rows &&
        grid_at(grid, editor->column, editor->row)->kind != BRICK_NONE)
        editor->brush = *grid_at(grid, editor->column, editor->row);
}

static void toggle_mirror(Editor *editor, int step)
{
    (void)step;
    editor->mirror = !editor->mirror;
}

static void travel_in_time(Editor *editor, int step)
{
    if (!(step < 0 ? document_undo : document_redo)(&editor->document))
        error_set(&editor->status, "Nothing to %s.", step < 0 ? "undo" : "redo");
}

static void change_level(Editor *editor, int step)
{
    Document *const document = &editor->document;
    document->current = wrap_int(document->current + step, document->pack.count);
}

static void move_level(Editor *editor, int step)
{
    Document *const document = &editor->document;
    const int destination = document->current + step;
    if (destination >= 0 && destination < document->pack.count)
        document_move(document, destination);
}

/* A blank level has the same field and layout as this one. */
static Level blank_like(const Level *level)
{
    Level blank = level_new();
    blank.grid.field = level->grid.field;
    blank.grid.layout = level->grid.layout;
    return blank;
}

static void add_blank_or_copy(Editor *editor, int step)
{
    Document *const document = &editor->document;
    if (document->pack.count == PACK_LEVELS_MAX)
        error_set(&editor->status, "A pack holds at most %d levels.", PACK_LEVELS_MAX);
    else
        document_insert_after(document,
                              (step > 0 ? blank_like : level_copy)(document_level(document)));
}

static void delete_level(Editor *editor, int step)
{
    (void)step;
    Document *const document = &editor->document;
    if (document->pack.count > 1)
        document_remove(document);
    else
        document_replace(document, blank_like(document_level(document)), false);
    error_set(&editor->status, "Level deleted. U brings it back.");
}

static void take_title(void *owner, int id, const char *typed)
{
    Document *const document = &((Editor *)owner)->document;
    if (id == DIALOG_YES) {
        Level renamed = level_copy(document_level(document));
        text_replace(&renamed.title, typed);
        document_replace(document, renamed, false);
    }
}

static void rename_level(Editor *editor, int step)
{
    (void)step;
    dialog_prompt(editor->screen.app, "Rename", "What is this level called?",
                  document_level(&editor->document)->title, TITLE_COLUMNS_MAX, take_title, editor);
}

static void report_trial(Editor *editor, const Pack *pack)
{
    GameSetup setup = app_new_setup(editor->screen.app);
    setup.pack = pack;
    const Trial trial = trial_play(&setup);
    error_set(&editor->status,
              "The autopilot %s %.0f s, with %d lives lost and %" PRId64 " points.",
              trial.result == TRIAL_CLEARED ? "cleared it in" : "was stuck after", trial.seconds,
              trial.lives_lost, trial.score);
}

static void play_or_rehearse(Editor *editor, int step)
{
    Pack pack = pack_new();
    pack_insert(&pack, 0, level_copy(document_level(&editor->document)));
    if (pack_next_playable(&pack, 0) != 0) {
        error_set(&editor->status, "This level has nothing to break yet.");
    } else if (step > 0) {
        play_open_test(editor->screen.app, pack);
        return;
    } else {
        report_trial(editor, &pack);
    }
    pack_free(&pack);
}

static void save_or_save_as(Editor *editor, int step)
{
    if (step > 0)
        editor_save(editor);
    else
        editor_ask_to_save_as(editor);
}

static void leave(Editor *editor, int step)
{
    (void)step;
    editor_ask_to_leave(editor);
}

static const struct {
    const char *label;
    Action *action;
    int key;
    int step; /* 0 for one that goes through a list, which Shift reverses */
} COMMANDS[] = {
    {"T      Play this level", play_or_rehearse, 't', 1},
    {"A      Let the autopilot time it", play_or_rehearse, 'a', -1},
    {"S      Save", save_or_save_as, 's', 1},
    {"V      Save as", save_or_save_as, 'v', -1},
    {"N      New level", add_blank_or_copy, 'n', 1},
    {"Y      Copy this level", add_blank_or_copy, 'y', -1},
    {"E      Rename it", rename_level, 'e', 1},
    {"D      Delete it", delete_level, 'd', 1},
    {"<      Move it earlier", move_level, '<', -1},
    {">      Move it later", move_level, '>', 1},
    {",      Previous level", change_level, ',', -1},
    {".      Next level", change_level, '.', 1},
    {"Space  Paint", paint_or_erase, ' ', 1},
    {"X      Erase", paint_or_erase, 'x', -1},
    {"K      Kind of brick", change_kind, 'k', 0},
    {"C      Colour", change_colour, 'c', 0},
    {"P      Pickup", change_pickup, 'p', 0},
    {"I      Copy a brick to the brush", copy_to_brush, 'i', 1},
    {"M      Mirror on or off", toggle_mirror, 'm', 1},
    {"U      Undo", travel_in_time, 'u', -1},
    {"R      Redo", travel_in_time, 'r', 1},
    {"Q      Quit", leave, 'q', 1},
};

static void take_menu_choice(void *owner, int key, const char *typed)
{
    (void)typed;
    editor_run_command(owner, key, false);
}

static void open_menu(Editor *editor)
{
    Menu *const menu =
        &dialog_open(editor->screen.app, "EDITOR", "", take_menu_choice, editor)->menu;
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) /* here Space picks, as in any menu */
        menu_add(menu, COMMANDS[i].label, COMMANDS[i].key,
                 COMMANDS[i].key == ' ' ? 0 : COMMANDS[i].key);
    menu_add(menu, "Esc    Close this menu", INPUT_ESCAPE, INPUT_ESCAPE);
}

bool editor_run_command(Editor *editor, int key, bool backwards)
{
    if (key == INPUT_ENTER) {
        open_menu(editor);
        return true;
    }
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (COMMANDS[i].key == key) {
            COMMANDS[i].action(editor, COMMANDS[i].step != 0 ? COMMANDS[i].step
                                       : backwards           ? -1
                                                             : 1);
            editor_move_cursor(editor, editor->column, editor->row);
            return true;
        }
    return false;
}
