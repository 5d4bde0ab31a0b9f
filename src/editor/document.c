#include "editor/document.h"

#include <stdlib.h>

#include "base/memory.h"

static void apply(Document *document, Edit *edit)
{
    Pack *const pack = &document->pack;
    const Edit before = *edit;
    switch (before.kind) {
    case EDIT_REPLACE:
        edit->level = pack->levels[before.index];
        pack->levels[before.index] = before.level;
        break;
    case EDIT_INSERT:
        pack_insert(pack, before.index, before.level);
        *edit = (Edit){.kind = EDIT_REMOVE, .index = before.index};
        break;
    case EDIT_REMOVE:
        *edit = (Edit){
            .kind = EDIT_INSERT, .index = before.index, .level = pack_remove(pack, before.index)};
        break;
    case EDIT_MOVE:
        pack_insert(pack, before.destination, pack_remove(pack, before.index));
        *edit = (Edit){.kind = EDIT_MOVE, .index = before.destination, .destination = before.index};
        break;
    case EDIT_HEADING:
        edit->heading = (PackHeading){.title = pack->title,
                                      .author = pack->author,
                                      .ending = pack->ending,
                                      .world = pack->world};
        pack->title = before.heading.title;
        pack->author = before.heading.author;
        pack->ending = before.heading.ending;
        pack->world = before.heading.world;
        break;
    }
    document->current = min_int(edit->index, pack->count - 1);
    document->revision++;
}

static void free_edit(Edit *edit)
{
    level_free(&edit->level);
    free(edit->heading.title);
    free(edit->heading.author);
    free(edit->heading.ending);
}

static void forget_edits_from(Document *document, int first)
{
    while (document->edit_count > first)
        free_edit(&document->edits[--document->edit_count]);
    if (document->edits_saved > first)
        document->edits_saved = NEVER_SAVED;
}

static void perform(Document *document, Edit edit)
{
    forget_edits_from(document, document->edits_done);
    document->edits = memory_grown(document->edits, document->edit_count, sizeof edit);
    document->edits[document->edit_count++] = edit;
    document_redo(document);
}

void document_replace(Document *document, Level level, bool continues)
{
    if (level_is_broken(&level)) {
        level_free(&level);
    } else if (continues && document_is_changed(document) &&
               document->edits_done == document->edit_count) {
        level_free(&document->pack.levels[document->current]);
        document->pack.levels[document->current] = level;
        document->revision++;
    } else {
        perform(document, (Edit){.kind = EDIT_REPLACE, .index = document->current, .level = level});
    }
}

void document_insert_after(Document *document, Level level)
{
    perform(document, (Edit){.kind = EDIT_INSERT, .index = document->current + 1, .level = level});
}

void document_remove(Document *document)
{
    perform(document, (Edit){.kind = EDIT_REMOVE, .index = document->current});
}

void document_move(Document *document, int destination)
{
    perform(document,
            (Edit){.kind = EDIT_MOVE, .index = document->current, .destination = destination});
}

void document_set_heading(Document *document, PackHeading heading)
{
    perform(document, (Edit){.kind = EDIT_HEADING, .index = document->current, .heading = heading});
}

bool document_undo(Document *document)
{
    if (document->edits_done == 0)
        return false;
    apply(document, &document->edits[--document->edits_done]);
    return true;
}

bool document_redo(Document *document)
{
    if (document->edits_done == document->edit_count)
        return false;
    apply(document, &document->edits[document->edits_done++]);
    return true;
}

void document_free(Document *document)
{
    forget_edits_from(document, 0);
    free(document->edits);
    pack_free(&document->pack);
}
