#include "ui/screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ui/app.h"

void *screen_open(App *app, const ScreenType *type)
{
    Screen *const screen = memory_zeroed(1, type->size);
    *screen = (Screen){.type = type, .app = app, .below = app->top};
    app->top = screen;
    return screen;
}

void screen_close(Screen *screen)
{
    screen->closing = true;
}

void screen_close_all(App *app)
{
    for (Screen *screen = app->top; screen; screen = screen->below)
        screen_close(screen);
}

void screen_sweep(App *app)
{
    bool any_closed = false;
    for (Screen **link = &app->top; *link;) {
        Screen *const screen = *link;
        if (!screen->closing) {
            link = &screen->below;
            continue;
        }
        *link = screen->below;
        any_closed = true;
        if (screen->type->close)
            screen->type->close(screen);
        free(screen);
    }
    if (any_closed && app->top && app->top->type->uncover)
        app->top->type->uncover(app->top);
}

bool screen_is_top(const Screen *screen)
{
    return screen->app->top == screen;
}

Screen *screen_seen_below(const Screen *screen)
{
    return screen->type->see_through ? screen->below : NULL;
}
