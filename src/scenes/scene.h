/* How a game is shown. A scene only reads the game's state and paints memory. */
#ifndef SCENES_SCENE_H
#define SCENES_SCENE_H

#include "draw/panel.h"
#include "scenes/effects.h"
#include "scenes/hud.h"

/* A page of help, which has either `rules` or `paint`. */
typedef struct {
    const char *title;
    /* Only on a game's first page, where they follow its summary, under the game's own title.
     * Sentences, one to a line, that wrap into at most 8 rows of 36 columns. */
    const char *rules;
    /* It has lines numbered from 0 to 9, `spacing` rows apart. */
    void (*paint)(Canvas *canvas, Area area, int spacing);
} Legend;

/* One of several players whose games are shown in one picture. */
typedef struct {
    const void *state;
    const char *name;
    Hue hue;
} Contender;

typedef struct {
    /* Where in the room the field goes. */
    Viewport (*fit)(const void *state, const Canvas *canvas, Rect room);
    /* Paints the whole room. `effects` is NULL when they are off. */
    void (*paint)(const void *state, const Effects *effects, Canvas *canvas, const Viewport *view);
    /* The same for the first one's game, with the others in it. Where it is NULL, rivals' games are
     * shown side by side. */
    void (*paint_together)(const Contender *contenders, int count, const Effects *effects,
                           Canvas *canvas, const Viewport *view);
    /* Adds what is particular to this game. */
    void (*describe)(const void *state, Hud *hud);
    /* Adds a tick's effects that no event announces. May be NULL. */
    void (*decorate)(const void *state, Effects *effects);
    /* Writes a line on how far the run got, for its end. May be NULL. */
    void (*sum_up)(const void *state, char *text, size_t size);
    int ordinary_points;   /* only more than this pops up */
    const Legend *legends; /* ends with {0}; may be NULL */
} Scene;

#endif
