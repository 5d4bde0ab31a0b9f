/* The pack being edited, with its history. Every change goes through here, so each can be undone.
 */
#ifndef EDITOR_DOCUMENT_H
#define EDITOR_DOCUMENT_H

#include "levels/pack.h"

/* What a pack says of itself. */
typedef struct {
    char *title, *author, *ending;
    World world;
} PackHeading;

/* Applying an edit turns it into its own inverse, so one list serves both undo and redo. */
typedef struct {
    enum { EDIT_REPLACE, EDIT_INSERT, EDIT_REMOVE, EDIT_MOVE, EDIT_HEADING } kind;
    int index;
    int destination; /* of a move */
    Level level;     /* that a replacement or insertion brings in */
    PackHeading heading;
} Edit;

enum { NEVER_SAVED = -1 };

/* Start from {pack}. */
typedef struct {
    Pack pack;
    int current; /* the level that shows; a change or an undo goes to the level concerned */
    Edit *edits;
    int edit_count, edits_done;
    int revision;    /* counts every change, undo and redo */
    int edits_saved; /* edits_done at the last save, or NEVER_SAVED if undo cannot get back there */
} Document;

static inline const Level *document_level(const Document *document)
{
    return &document->pack.levels[document->current];
}

static inline bool document_is_changed(const Document *document)
{
    return document->edits_done != document->edits_saved;
}

/* These act on the current level, and take `level` over. A replacement that `continues` is undone
 * together with the one before, as the rest of a stroke of the mouse. An edited copy of a
 * broken level replaces nothing, since saving would write only its old text. */
void document_replace(Document *document, Level level, bool continues);
void document_insert_after(Document *document, Level level);
void document_remove(Document *document);
void document_move(Document *document, int destination);
/* Takes the heading's strings over. */
void document_set_heading(Document *document, PackHeading heading);

/* False if there is nothing to undo, or to redo. */
bool document_undo(Document *document);
bool document_redo(Document *document);
void document_free(Document *document);

#endif
