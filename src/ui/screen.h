/* Screens stack up. The top one gets the input; those under a see-through one still show. */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "term/loop.h"

typedef struct App App;
typedef struct Screen Screen;

/* Only `input` and `paint` are required. */
typedef struct {
    size_t size; /* of the screen's own struct, which begins with a Screen */
    bool see_through;
    Reaction (*input)(Screen *screen, const Input *input);
    void (*paint)(Screen *screen, Canvas *canvas);
    /* A screen that shows gets ticks for as long as it is moving. */
    bool (*is_moving)(const Screen *screen);
    void (*tick)(Screen *screen, double time);
    /* The player is not looking: the window is too small, or the program is suspended. */
    void (*interrupt)(Screen *screen);
    /* It is on top, and another screen has just closed. */
    void (*uncover)(Screen *screen);
    /* However it ends, even by a signal: the last chance to save. */
    void (*close)(Screen *screen);
} ScreenType;

struct Screen {
    const ScreenType *type;
    App *app;
    Screen *below;
    bool closing;
};

/* Returns the new screen, zeroed. */
void *screen_open(App *app, const ScreenType *type);
/* It goes once the current input or tick has been handled. */
void screen_close(Screen *screen);
void screen_close_all(App *app);
/* Frees the screens that have been closed. */
void screen_sweep(App *app);

bool screen_is_top(const Screen *screen);
/* The next screen down that shows, or NULL. */
Screen *screen_seen_below(const Screen *screen);

#endif
