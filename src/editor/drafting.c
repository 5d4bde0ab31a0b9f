#include "editor/drafting.h"

#include <stdlib.h>

#include "store/drafts.h"
#include "store/record.h"

/* Long enough for a stroke to be one write. */
static const double DELAY_SECONDS = 1;

static bool write_draft(const void *subject, Error *error)
{
    const Editor *const editor = subject;
    const Draft draft = {.name = editor->draft_name,
                         .target = editor->target,
                         .target_hash = editor->target_hash,
                         .pack = editor->document.pack};
    return drafts_save(editor->screen.app->directories.drafts, &draft, error);
}

void drafting_begin(Editor *editor)
{
    editor->autosave = (Autosave){.save = write_draft, .subject = editor};
}

static void name_draft(Editor *editor)
{
    if (!editor->draft_name) {
        editor->draft_name = record_new_name();
        claim_take(&editor->draft_claim, editor->screen.app->directories.drafts,
                   editor->draft_name);
    }
}

static void let_go(Editor *editor)
{
    claim_release(&editor->draft_claim);
    free(editor->draft_name);
    editor->draft_name = NULL;
}

void drafting_delete(Editor *editor)
{
    const char *const directory = editor->screen.app->directories.drafts;
    autosave_stop(&editor->autosave);
    if (editor->draft_name && directory)
        directory_delete(directory, editor->draft_name);
    let_go(editor);
}

double drafting_tend(Editor *editor)
{
    App *const app = editor->screen.app;
    const Document *const document = &editor->document;
    if (!document_is_changed(document)) {
        drafting_delete(editor);
    } else if (editor->drafted_revision != document->revision) {
        name_draft(editor);
        autosave_request(&editor->autosave, app->now + DELAY_SECONDS);
    }
    editor->drafted_revision = document->revision;
    return app_tend_autosave(app, &editor->autosave);
}

void drafting_finish(Editor *editor)
{
    if (!document_is_changed(&editor->document)) {
        drafting_delete(editor);
        return;
    }
    Error error;
    autosave_stop(&editor->autosave);
    name_draft(editor);
    if (!write_draft(editor, &error))
        app_warn(editor->screen.app, &error);
    let_go(editor);
}
