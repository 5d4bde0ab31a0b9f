/* What the editor's files share. */
#ifndef EDITOR_STATE_H
#define EDITOR_STATE_H

#include "draw/panel.h"
#include "editor/document.h"
#include "editor/figures.h"
#include "scenes/viewport.h"
#include "store/claim.h"
#include "ui/app.h"

typedef enum {
    TOOL_BRUSH,
    TOOL_LINE,
    TOOL_BOX,
    TOOL_BLOCK,
    TOOL_FILL,
    TOOL_SELECT,
    TOOL_MOVERS,
    TOOL_COUNT
} Tool;

typedef enum {
    GESTURE_NONE,
    GESTURE_STRETCH,
    GESTURE_MOVE,
    GESTURE_COPY,
    GESTURE_PLACE
} GestureKind;

/* Something that has been begun, and shows as a preview until it is finished. */
typedef struct {
    GestureKind kind;
    bool erases;
    Spot anchor;         /* the cursor, when it began */
    Vec anchor_point;    /* and the pointer */
    int level, revision; /* of the document then */
    Cutting cutting;     /* that is moved or copied */
    Region source;       /* where that came from */
    Movers movers;       /* as they were, with any that is being added */
    bool adds;
} Gesture;

typedef enum { MOVER_NONE, MOVER_CREATURE, MOVER_PORTAL, MOVER_SLIDE } MoverKind;

/* A mover, by the part that it is held by. */
typedef struct {
    MoverKind kind;
    int index;
    int end; /* of a portal; for sliding rows, 0 moves them all and 1 only the last */
} Handle;

typedef enum { SECTION_TOOL, SECTION_KIND, SECTION_COLOUR, SECTION_PICKUP, SECTION_COUNT } Section;

/* One thing to choose in the palette. */
typedef struct {
    Section section;
    int value;
    Area area;
} Swatch;

enum { SWATCHES_MAX = 48, NO_SWATCH = -1, HINTS_MAX = 12 };

typedef struct {
    Area area;
    bool is_docked; /* beside the field; otherwise it shows only while it has the keys */
    bool has_names, has_keys;
    Area headings[SECTION_COUNT];
    Swatch swatches[SWATCHES_MAX];
    int count;
    int focus; /* the swatch that the keys or the mouse are on */
} Palette;

/* A key and its words in the last row, which also takes a click. */
typedef struct {
    int command; /* EditorCommand */
    const char *words;
    Area area;
} Hint;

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

    Vec pointer; /* in the field's units: the cursor of TOOL_MOVERS */
    Spot cursor;
    Tool tool;
    Brick brush;
    Region selection; /* it has no rows if there is none */
    Handle held;      /* the mover that is being placed, or whose form is open */
    Gesture gesture;
    bool mirror;
    bool in_stroke;    /* the next change is undone together with the last */
    bool is_dragging;  /* a button went down in the field */
    char status[1024]; /* shown until the next key */

    Grid shown; /* the sheet, with the gesture's preview */
    bool sealed[GRID_PLACES_MAX];
    int sealed_count, hint_count;
    Viewport view;
    Palette palette;
    Area brush_line; /* stands for a palette that is not docked */
    Hint hints[HINTS_MAX];
} Editor;

#define EDITOR_SAY(editor, ...) snprintf((editor)->status, sizeof((editor)->status), __VA_ARGS__)

#endif
