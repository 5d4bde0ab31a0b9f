/* A ball in flight. Its path is swept, so nothing tunnels at any speed.
 *
 * To move it: start from ball_free_flight(), offer that contact to each obstacle's sweep, go to
 * whichever came earliest, respond, and repeat with the time that is left. */
#ifndef CORE_BALL_H
#define CORE_BALL_H

#include "core/geometry.h"

typedef struct {
    Vec centre;
    Vec velocity; /* units a second */
    double radius;
} Ball;

typedef struct {
    double seconds;
    Vec centre; /* of the ball, at that moment */
    bool across_x, across_y;
    double breadth; /* how squarely the face is met; it picks between two bricks at a seam */
} Contact;

/* Ends the search in a gap so tight that the ball would bounce without moving. */
enum { CONTACTS_PER_TICK_MAX = 32 };

static inline Box ball_box(const Ball *ball)
{
    return box_around(ball->centre, 2 * ball->radius, 2 * ball->radius);
}

static inline Contact ball_free_flight(const Ball *ball, double seconds)
{
    return (Contact){.seconds = seconds,
                     .centre = vec_moved(ball->centre, ball->velocity, seconds)};
}

/* Everything that the ball passes over on its way to the contact. */
static inline Box ball_path(const Ball *ball, const Contact *contact)
{
    const Vec from = ball->centre;
    const Vec to = contact->centre;
    const Box line = {from.x < to.x ? from.x : to.x, from.y < to.y ? from.y : to.y,
                      from.x < to.x ? to.x : from.x, from.y < to.y ? to.y : from.y};
    return box_grown(line, ball->radius);
}

/* Each replaces `earliest`, and returns true, if the ball meets the obstacle sooner. The walls are
 * the field's sides and top. */
bool ball_sweep_box(const Ball *ball, Box box, Contact *earliest);
bool ball_sweep_walls(const Ball *ball, Box field, Contact *earliest);

void ball_reflect(Ball *ball, const Contact *contact);

/* The unit vector that leans from straight up by tilt * 45 degrees, for tilt from -1 to 1. */
Vec ball_heading(double tilt);
/* Turns the ball by tilt * 45 degrees, but never to within 20 degrees of horizontal. */
void ball_turn(Ball *ball, double tilt);

/* When and where a descending ball's underside reaches height y, if only the side walls act. */
Contact ball_landing(const Ball *ball, Box field, double y);

#endif
