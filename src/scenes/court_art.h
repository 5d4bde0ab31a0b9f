/* What the ball games draw alike: the field, the paddle and the ball. */
#ifndef SCENES_COURT_ART_H
#define SCENES_COURT_ART_H

#include "core/paddle.h"
#include "levels/world.h"
#include "scenes/viewport.h"

/* More are a swarm, whose glows and soft edges would only be fog, and cost many bytes. */
enum { LONE_BALLS_MAX = 3 };

Viewport court_art_fit(const Canvas *canvas, const Grid *grid, Rect room);
/* Begins a frame with the world's backdrop and the first `rows` rows of bricks. */
void court_art_begin_frame(Canvas *canvas, const Viewport *view, World world, const Grid *grid,
                           int rows);

/* `give` is how far a ball has pressed it down, from 0 to 1. */
void court_art_paddle(Canvas *canvas, const Viewport *view, const Paddle *paddle, Colour colour,
                      double give);
void court_art_flat_paddle(Canvas *canvas, const Viewport *view, const Paddle *paddle,
                           Colour colour);

/* The whole pixels that stand for a ball. */
Rect court_art_ball_rect(const Viewport *view, Vec centre, double radius);
/* Light round one of so many balls. Paint all the glows before any ball. */
void court_art_ball_glow(Canvas *canvas, const Viewport *view, const Ball *ball, Colour light,
                         int ball_count);
void court_art_ball(Canvas *canvas, const Viewport *view, const Ball *ball, Colour colour);
/* On a smooth canvas. It keeps to whole pixels. */
void court_art_swarm_ball(Canvas *canvas, const Viewport *view, const Ball *ball, Colour light);

#endif
