/* The paddle of both ball games. */
#ifndef CORE_PADDLE_H
#define CORE_PADDLE_H

#include "core/ball.h"

typedef struct {
    double x; /* of its centre */
    double top, width, height;
} Paddle;

static inline Box paddle_box(const Paddle *paddle)
{
    return box_at(paddle->x - paddle->width / 2, paddle->top, paddle->width, paddle->height);
}

/* As near to x as the field allows. */
static inline void paddle_move_to(Paddle *paddle, double x, Box field)
{
    paddle->x = clamp(x, field.left + paddle->width / 2, field.right - paddle->width / 2);
}

/* Like ball_sweep_box(), but also finds a ball that the paddle has moved into. */
bool paddle_sweep(const Paddle *paddle, const Ball *ball, Contact *earliest);

/* Puts a ball that touched any part of the paddle on top of it, heading up: straight from the
 * centre and at 45 degrees from the ends. */
void paddle_return(const Paddle *paddle, Ball *ball);

/* The Command.move, at most `fastest` steps either way, that brings the paddle nearest to x. */
int paddle_move_towards(const Paddle *paddle, double x, double step, int fastest);

#endif
