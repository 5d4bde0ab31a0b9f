/* The editor's dealings with files: opening, saving, leaving and recovery. */
#include "editor/editor.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "editor/state.h"
#include "levels/lvl.h"
#include "ui/dialog.h"

enum { DO_DISCARD = DIALOG_OWN_IDS, NAME_COLUMNS_MAX = 200 };

/* A bare name goes among the player's packs, where the picker finds it. Anything that looks like a
 * file is one. */
static char *path_for(const App *app, const char *name)
{
    char *const bare = catalog_name_of(name);
    const bool is_bare = strcmp(bare, name) == 0 && !file_exists(name);
    free(bare);
    if (is_bare && app->directories.levels)
        return text_format("%s/%s.lvl", app->directories.levels, name);
    char *const existing = realpath(name, NULL);
    if (existing || *name == '/')
        return existing ? existing : text_copy(name);
    char *const here = realpath(".", NULL);
    char *const path =
        text_format("%s/%s%s", here ? here : ".", name + (strncmp(name, "./", 2) == 0 ? 2 : 0),
                    is_bare ? ".lvl" : "");
    free(here);
    return path;
}

static char *path_for_copy(const App *app, const char *name)
{
    for (int number = 1;; number++) {
        char *const copy = text_format(number == 1 ? "%s-copy" : "%s-copy-%d", name, number);
        char *const path = path_for(app, copy);
        free(copy);
        if (!file_exists(path))
            return path;
        free(path);
    }
}

static void print_pack(FILE *out, const void *pack)
{
    lvl_write(out, pack);
}

static void delete_draft(Editor *editor)
{
    if (editor->draft.name)
        record_delete(editor->screen.app->directories.drafts, editor->draft.name);
    drafts_free(&editor->draft);
}

bool editor_save(Editor *editor)
{
    App *const app = editor->screen.app;
    char *const scratch = text_copy(editor->target);
    Error error;
    const bool saved = file_make_directory(dirname(scratch), &error) &&
                       file_replace(editor->target, print_pack, &editor->document.pack, &error);
    free(scratch);
    if (!saved) {
        app_notify(app, &error);
        return false;
    }
    editor->document.edits_saved = editor->document.edits_done;
    delete_draft(editor);
    error_set(&editor->status, "Saved %s", editor->target);
    return true;
}

static void take_new_name(void *owner, int id, const char *typed)
{
    Editor *const editor = owner;
    if (id != DIALOG_YES || !*typed)
        return;
    char *const path = path_for(editor->screen.app, typed);
    if (file_exists(path) && strcmp(path, editor->target) != 0) {
        error_set(&editor->status, "Not saved: there is already a file %s", path);
    } else {
        text_replace(&editor->target, path);
        editor_save(editor);
    }
    free(path);
}

void editor_ask_to_save_as(Editor *editor)
{
    dialog_prompt(editor->screen.app, "Save as", "A name for the pack, or a file's path:", "",
                  NAME_COLUMNS_MAX, take_new_name, editor);
}

static void take_leaving_choice(void *owner, int id, const char *typed)
{
    (void)typed;
    Editor *const editor = owner;
    editor->may_discard = id == DO_DISCARD;
    if (editor->may_discard || (id == DIALOG_YES && editor_save(editor)))
        screen_close(&editor->screen);
}

void editor_ask_to_leave(Editor *editor)
{
    if (!document_is_changed(&editor->document)) {
        screen_close(&editor->screen);
        return;
    }
    Menu *const menu = &dialog_open(editor->screen.app, "Save the changes?",
                                    "The pack has unsaved changes.", take_leaving_choice, editor)
                            ->menu;
    menu_add(menu, "Yes, save and leave", DIALOG_YES, 'y');
    menu_add(menu, "No, drop them", DO_DISCARD, 'n');
    menu_add(menu, "Go on editing", DIALOG_NO, INPUT_ESCAPE);
}

void editor_rescue(Editor *editor)
{
    App *const app = editor->screen.app;
    Error error;
    if (!document_is_changed(&editor->document))
        return;
    if (editor->may_discard ||
        drafts_save(app->directories.drafts, editor->target, &editor->document.pack, &error))
        delete_draft(editor);
    else
        app_warn(app, &error);
}

static void take_recovery_choice(void *owner, int id, const char *typed)
{
    (void)typed;
    Editor *const editor = owner;
    if (id == DIALOG_YES) {
        /* The recovery file stays until its work has been saved or dropped. */
        document_free(&editor->document);
        editor->document = (Document){.pack = editor->draft.pack, .edits_saved = NEVER_SAVED};
        editor->draft.pack = (Pack){0};
        return;
    }
    if (id == DO_DISCARD)
        delete_draft(editor);
    drafts_free(&editor->draft);
    if (editor->only_for_recovery)
        screen_close(&editor->screen);
}

static void ask_to_recover(Editor *editor)
{
    char *const text =
        text_format("The editor was cut off before it could save %s", editor->draft.target);
    Menu *const menu = &dialog_open(editor->screen.app, "Recover unsaved work?", text,
                                    take_recovery_choice, editor)
                            ->menu;
    free(text);
    menu_add(menu, "Yes, recover it", DIALOG_YES, 'y');
    menu_add(menu, "Not now", DIALOG_NO, 'n');
    menu_add(menu, NULL, DIALOG_NO, INPUT_ESCAPE);
    menu_add(menu, "Delete it", DO_DISCARD, 0);
}

static Draft find_draft(App *app, const char *target)
{
    Draft draft;
    Error error;
    if (!drafts_find(app->directories.drafts, target, &draft, &error))
        app_warn(app, &error);
    return draft;
}

void editor_offer_recovery(App *app)
{
    const Draft draft = find_draft(app, NULL);
    if (!draft.name)
        return;
    Editor *const editor = editor_open_screen(app, pack_copy(&draft.pack), text_copy(draft.target));
    editor->draft = draft;
    editor->only_for_recovery = true;
    ask_to_recover(editor);
}

static Pack blank_pack(const char *source)
{
    Pack pack = pack_new();
    free(pack.title);
    pack.title = catalog_name_of(source);
    pack_insert(&pack, 0, level_new());
    return pack;
}

static bool is_empty_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0;
}

bool editor_open(App *app, const char *source, int level, Error *error)
{
    const bool is_new = !catalog_has(&app->pack_directories, source) || is_empty_file(source);
    Pack pack = is_new ? blank_pack(source) : (Pack){0};
    if (!is_new && !catalog_open(&app->pack_directories, source, &pack, error))
        return false;
    const bool is_copy = !is_new && !*pack.path;
    char *const target =
        is_copy ? path_for_copy(app, pack.name) : path_for(app, is_new ? source : pack.path);

    Editor *const editor = editor_open_screen(app, pack, target);
    editor->document.current = min_int(level, pack.count - 1);
    if (is_copy || is_new)
        error_set(&editor->status, "%s. S saves it as %s", is_copy ? "A copy" : "A new pack",
                  target);
    editor->draft = find_draft(app, target);
    if (editor->draft.name)
        ask_to_recover(editor);
    return true;
}
