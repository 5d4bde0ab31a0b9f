/* What the editor's files share. */
#ifndef EDITOR_STATE_H
#define EDITOR_STATE_H

#include "draw/panel.h"
#include "editor/document.h"
#include "scenes/viewport.h"
#include "store/claim.h"
#include "ui/app.h"

/* The parts of the status line that take clicks. */
typedef enum {
    SWATCH_KIND,
    SWATCH_COLOUR,
    SWATCH_PICKUP,
    SWATCH_MIRROR,
    SWATCH_MENU,
    SWATCH_COUNT
} Swatch;

typedef struct {
    Screen screen;
    Document document;

    char *target;         /* the absolute path to save to */
    uint64_t target_hash; /* file_hash() of it, when it was last opened or saved */
    bool leaves_once_saved;

    char *draft_name; /* NULL until there is unsaved work */
    Claim draft_claim;
    Autosave autosave;
    int drafted_revision;

    int column, row;
    Brick brush;
    bool mirror;
    bool in_stroke;
    char status[1024]; /* shown until the next key */

    Viewport view;
    Area swatches[SWATCH_COUNT];
} Editor;

#define EDITOR_SAY(editor, ...) snprintf((editor)->status, sizeof((editor)->status), __VA_ARGS__)

#endif
