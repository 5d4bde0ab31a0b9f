/* What the ball games and the editor draw alike: the field, paddle, ball and pickups. */
#ifndef SCENES_COURT_ART_H
#define SCENES_COURT_ART_H

#include "core/paddle.h"
#include "scenes/viewport.h"

Viewport court_art_fit(const Canvas *canvas, const Grid *grid, Rect room);

void court_art_paddle(Canvas *canvas, Rect rect, Hue hue);
void court_art_flat_paddle(Canvas *canvas, Rect rect, Colour colour);
Rect court_art_ball_rect(const Viewport *view, Vec centre, double radius);
void court_art_ball(Canvas *canvas, Rect rect, Colour colour);

/* A capsule of cells that shows the pickup's name if it is wide enough, or else its letter. */
void court_art_pickup(Canvas *canvas, int column, int row, int width, Pickup pickup);
Hue court_art_pickup_hue(Pickup pickup);
Pen court_art_pickup_pen(const Canvas *canvas, Pickup pickup);

#endif
