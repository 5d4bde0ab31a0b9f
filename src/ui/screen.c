#include "ui/screen.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"

void *screen_push(ScreenStack *stack, App *app, const ScreenType *type)
{
    assert(type->size >= sizeof(Screen));
    Screen *const screen = memory_zeroed(1, type->size);
    *screen = (Screen){.type = type, .app = app, .stack = stack, .below = stack->top};
    if (stack->top)
        stack->top->is_revealed = false;
    stack->top = screen;
    return screen;
}

void screen_close(Screen *screen)
{
    screen->is_closing = true;
}

void screen_close_above(Screen *screen)
{
    for (Screen *above = screen->stack->top; above != screen; above = above->below)
        screen_close(above);
}

void screen_close_all(ScreenStack *stack)
{
    for (Screen *screen = stack->top; screen; screen = screen->below)
        screen_close(screen);
}

static void free_closed(ScreenStack *stack)
{
    for (Screen **link = &stack->top; *link;) {
        Screen *const screen = *link;
        if (!screen->is_closing) {
            link = &screen->below;
            continue;
        }
        *link = screen->below;
        if (screen->type->close)
            screen->type->close(screen);
        free(screen);
    }
}

void screen_settle(ScreenStack *stack)
{
    /* Revealing a screen may open or close one. */
    for (free_closed(stack); stack->top && !stack->top->is_revealed; free_closed(stack)) {
        Screen *const top = stack->top;
        top->is_revealed = true;
        if (top->type->reveal)
            top->type->reveal(top);
    }
}

bool screen_is_top(const Screen *screen)
{
    return screen->stack->top == screen;
}

Screen *screen_seen_below(const Screen *screen)
{
    return screen->type->see_through ? screen->below : NULL;
}
