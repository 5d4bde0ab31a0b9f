#include "editor/saving.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/replacement.h"
#include "base/text.h"
#include "editor/broken.h"
#include "editor/drafting.h"
#include "editor/paths.h"
#include "levels/lvl.h"
#include "ui/dialog.h"

enum { DO_DISCARD = DIALOG_OWN_IDS, DO_OVERWRITE, NAME_COLUMNS_MAX = 200 };

static bool write_pack(const Pack *pack, const char *path, Error *error)
{
    Replacement replacement;
    if (!replacement_begin(&replacement, path, error))
        return false;
    lvl_write(replacement.out, pack);
    return replacement_finish(&replacement, error);
}

/* The path becomes the target only once the pack is there. */
static void save_to(Editor *editor, const char *path)
{
    Error error;
    if (!write_pack(&editor->document.pack, path, &error)) {
        app_notify(editor->screen.app, &error);
        return;
    }
    text_replace(&editor->target, path);
    editor->target_hash = file_hash(editor->target);
    editor->document.edits_saved = editor->document.edits_done;
    drafting_delete(editor);
    broken_renumber(editor);
    EDITOR_SAY(editor, "Saved %s", editor->target);
    if (editor->leaves_once_saved)
        screen_close(&editor->screen);
}

static void ask_for_name(Editor *editor);

static void take_conflict_answer(void *owner, int id, const char *typed)
{
    (void)typed;
    Editor *const editor = owner;
    if (id == DIALOG_YES)
        ask_for_name(editor);
    else if (id == DO_OVERWRITE)
        save_to(editor, editor->target);
}

static void save_unless_changed(Editor *editor)
{
    const uint64_t hash = file_hash(editor->target);
    if (hash == editor->target_hash || hash == 0) {
        save_to(editor, editor->target);
        return;
    }
    char *const text =
        text_format("Something else has written %s since the editor read it.", editor->target);
    Menu *const menu =
        &dialog_open(editor->screen.app, "The file has changed", text, take_conflict_answer, editor)
             ->menu;
    free(text);
    menu_add(menu, "Save under another name", DIALOG_YES, 0);
    menu_add(menu, "Overwrite it, losing that change", DO_OVERWRITE, 0);
    menu_add(menu, "Go on editing", DIALOG_NO, INPUT_ESCAPE);
}

static void take_name(void *owner, int id, const char *typed)
{
    Editor *const editor = owner;
    if (id != DIALOG_YES || !*typed)
        return;
    Error error;
    char *const path = paths_for_name(&editor->screen.app->directories.packs, typed, &error);
    if (!path)
        EDITOR_SAY(editor, "Not saved: %.1000s", error.message);
    else if (strcmp(path, editor->target) == 0)
        save_unless_changed(editor);
    else if (file_exists(path))
        EDITOR_SAY(editor, "Not saved: there is already a file %s", path);
    else
        save_to(editor, path);
    free(path);
}

static void ask_for_name(Editor *editor)
{
    dialog_prompt(editor->screen.app, "Save as", "A name for the pack, or a file's path:", "",
                  NAME_COLUMNS_MAX, take_name, editor);
}

void editor_save(Editor *editor)
{
    editor->leaves_once_saved = false;
    save_unless_changed(editor);
}

void editor_save_as(Editor *editor)
{
    editor->leaves_once_saved = false;
    ask_for_name(editor);
}

static void take_leaving_answer(void *owner, int id, const char *typed)
{
    (void)typed;
    Editor *const editor = owner;
    if (id == DIALOG_YES) {
        editor->leaves_once_saved = true;
        save_unless_changed(editor);
    } else if (id == DO_DISCARD) {
        editor->document.edits_saved = editor->document.edits_done;
        screen_close(&editor->screen);
    }
}

void editor_leave(Editor *editor)
{
    if (!document_is_changed(&editor->document)) {
        screen_close(&editor->screen);
        return;
    }
    Menu *const menu = &dialog_open(editor->screen.app, "Save the changes?",
                                    "The pack has unsaved changes.", take_leaving_answer, editor)
                            ->menu;
    menu_add(menu, "Yes, save and leave", DIALOG_YES, 'y');
    menu_add(menu, "No, drop them", DO_DISCARD, 'n');
    menu_add(menu, "Go on editing", DIALOG_NO, INPUT_ESCAPE);
}
