/* Screens stack up. The top one gets the input; those under a see-through one still show. A screen
 * never opens the one that called it: it closes, and hands any result to a function it was given.
 */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "term/client.h"

typedef struct App App;
typedef struct Screen Screen;

/* All are optional, but a screen that can be on top needs `input`. */
typedef struct {
    size_t size; /* of the screen's own struct, which begins with a Screen */
    bool see_through;
    Reaction (*input)(Screen *screen, const Input *input);
    /* Before each painting: works out where things go, which is also where clicks will land. */
    void (*arrange)(Screen *screen, const Canvas *canvas);
    void (*paint)(const Screen *screen, Canvas *canvas);
    /* A screen that shows gets ticks for as long as it is moving. */
    bool (*is_moving)(const Screen *screen);
    void (*tick)(Screen *screen, double time);
    /* Between frames, even while it is hidden: work that must not delay one, such as saving.
     * Returns when to be called again at the latest. */
    double (*tend)(Screen *screen);
    /* The player is not looking: the window is too small, or the program is suspended. */
    void (*interrupt)(Screen *screen);
    /* The link has stalled: the player has seen nothing for a moment already. */
    void (*stall)(Screen *screen);
    /* It has come to the top, for the first time or again. */
    void (*reveal)(Screen *screen);
    /* However it ends, even by a signal: the last chance to save. */
    void (*close)(Screen *screen);
} ScreenType;

typedef struct {
    Screen *top;
} ScreenStack;

struct Screen {
    const ScreenType *type;
    App *app;
    ScreenStack *stack;
    Screen *below;
    bool is_revealed, is_closing;
};

/* Returns the new screen, zeroed. */
void *screen_push(ScreenStack *stack, App *app, const ScreenType *type);
/* It goes once the current input or tick has been handled. */
void screen_close(Screen *screen);
void screen_close_above(Screen *screen);
void screen_close_all(ScreenStack *stack);
/* Frees the screens that have been closed, and reveals the one that is then on top. */
void screen_settle(ScreenStack *stack);

bool screen_is_top(const Screen *screen);
/* The next screen down that shows, or NULL. */
Screen *screen_seen_below(const Screen *screen);

#endif
