#include "editor/editor.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "editor/broken.h"
#include "editor/commands.h"
#include "editor/drafting.h"
#include "editor/mouse.h"
#include "editor/paths.h"
#include "editor/recovery.h"
#include "editor/tools.h"
#include "editor/view.h"
#include "levels/loader.h"

static Reaction take_input(Screen *screen, const Input *input)
{
    Editor *const editor = (Editor *)screen;
    tools_settle(editor);
    if (input_is_mouse(input)) {
        mouse_take(editor, input);
    } else if (input->kind == INPUT_KEY || input->kind == INPUT_CONTROL_KEY) {
        const int key = input_key(input);
        *editor->status = '\0';
        editor->in_stroke = editor->is_dragging = false;
        editor->palette.focus = NO_SWATCH;
        if (!commands_take_key(editor, input))
            tools_step(editor, (key == INPUT_RIGHT) - (key == INPUT_LEFT),
                       (key == INPUT_DOWN) - (key == INPUT_UP));
    }
    return REACT_REDRAW;
}

static double tend(Screen *screen)
{
    return drafting_tend((Editor *)screen);
}

static void close_editor(Screen *screen)
{
    Editor *const editor = (Editor *)screen;
    drafting_finish(editor);
    document_free(&editor->document);
    free(editor->target);
}

static Editor *open_screen(App *app)
{
    static const ScreenType EDITOR = {.size = sizeof(Editor),
                                      .input = take_input,
                                      .arrange = view_arrange,
                                      .paint = view_paint,
                                      .tend = tend,
                                      .close = close_editor};
    Editor *const editor = app_open_screen(app, &EDITOR);
    editor->brush = (Brick){.kind = BRICK_PLAIN, .hits = 1, .colour = BRICK_RED};
    editor->palette.focus = NO_SWATCH;
    drafting_begin(editor);
    return editor;
}

/* The draft stays until its work has been saved or dropped. */
static void take_draft(void *owner, Draft draft, Claim claim)
{
    Editor *const editor = owner;
    document_free(&editor->document);
    free(editor->target);
    editor->document = (Document){.pack = draft.pack, .edits_saved = NEVER_SAVED};
    editor->target = draft.target;
    editor->target_hash = draft.target_hash;
    editor->draft_name = draft.name;
    editor->draft_claim = claim;
}

static void open_on_draft(void *app, Draft draft, Claim claim)
{
    take_draft(open_screen(app), draft, claim);
}

void editor_offer_recovery(App *app)
{
    recovery_offer(app, NULL, open_on_draft, app);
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

static bool open_source(App *app, const char *source, int level, Error *error)
{
    const PackDirectories *const directories = &app->directories.packs;
    const bool is_new = !catalog_has(directories, source) || is_empty_file(source);
    Pack pack = is_new ? blank_pack(source) : (Pack){0};
    if (!is_new && !loader_open_to_edit(directories, source, &pack, error))
        return false;
    const bool is_copy = !is_new && !*pack.path;
    char *const target = is_copy ? paths_for_copy(directories, pack.name)
                                 : paths_for_name(directories, is_new ? source : pack.path, error);
    if (!target) {
        pack_free(&pack);
        return false;
    }

    Editor *const editor = open_screen(app);
    editor->document = (Document){.pack = pack, .current = min_int(level, pack.count - 1)};
    editor->target = target;
    editor->target_hash = is_copy || is_new ? 0 : pack.file_hash;
    if (is_copy || is_new)
        EDITOR_SAY(editor, "%s. S saves it as %s", is_copy ? "A copy" : "A new pack", target);
    broken_announce(editor);
    recovery_offer(app, target, take_draft, editor);
    return true;
}

bool editor_open(App *app, const char *source, int level, Error *error)
{
    char *const expanded = paths_with_home(&app->directories.packs, source);
    const bool opened = open_source(app, expanded, level, error);
    free(expanded);
    return opened;
}
