#include "core/paddle.h"

bool paddle_sweep(const Paddle *paddle, const Ball *ball, Contact *earliest)
{
    const Box box = paddle_box(paddle);
    const double resting_y = box.top - ball->radius;
    if (ball->centre.y <= resting_y && earliest->centre.y <= resting_y)
        return false;
    if (ball->centre.y > resting_y && box_overlaps(ball_box(ball), box)) {
        *earliest = (Contact){.centre = ball->centre, .breadth = HUGE_VAL};
        return true;
    }
    return ball_sweep_box(ball, box, earliest);
}

void paddle_return(const Paddle *paddle, Ball *ball)
{
    const double tilt = clamp((ball->centre.x - paddle->x) / (paddle->width / 2), -1, 1);
    ball->velocity = vec_scaled(ball_heading(tilt), vec_length(ball->velocity));
    /* The paddle outruns the ball, so a ball left beside it would be run over. */
    ball->centre.y = paddle->top - ball->radius;
}

int paddle_move_towards(const Paddle *paddle, double x, double step, int fastest)
{
    const double steps = clamp((x - paddle->x) / step, -fastest, fastest);
    return (int)(steps + copysign(0.5, steps));
}
