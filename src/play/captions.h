/* The lines between the bricks and the paddle: controls, credit, countdown and saved run. */
#ifndef PLAY_CAPTIONS_H
#define PLAY_CAPTIONS_H

#include "play/run.h"

enum { COUNTDOWN_TICKS = TICKS_PER_SECOND };

typedef struct {
    bool shows_controls;

    int countdown_ticks;
    const SavedRun *offer; /* or NULL */
} Captions;

/* The controls that suit a game and this terminal, in as many words as there is room for. */
void captions_write_controls(const App *app, const GameEntry *entry, int columns, bool is_test,
                             char *text, size_t size);
/* The row for that line. */
int captions_controls_row(Rect field);
/* Large letters just above a row, unless the link or the room is too small. */
void captions_paint_banner(const App *app, Canvas *canvas, Rect field, int row, const char *text,
                           Hue hue);

/* Whether they show the level's title, so that the HUD need not. */
bool captions_name_the_level(const Run *run, const Canvas *canvas);
void captions_paint(const Captions *captions, const Run *run, Canvas *canvas);

#endif
