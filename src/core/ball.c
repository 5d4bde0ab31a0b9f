#include "core/ball.h"

/* Rounding can leave a ball this many units inside a face that it is really only touching. */
static const double SLOP = 1e-9;
static const double EIGHTH_TURN = 0.78539816339744831;
static const double SINE_OF_20_DEGREES = 0.34202014332566873;

/* The time during which a moving point is between two bounds of one axis. */
typedef struct {
    double enters, leaves;
    double face; /* the bound by which it enters */
} Crossing;

static Crossing crossing(double at, double speed, double low, double high)
{
    if (speed == 0)
        return (Crossing){-HUGE_VAL, at > low && at < high ? HUGE_VAL : -HUGE_VAL, at};
    const double near = speed > 0 ? low : high;
    const double far = speed > 0 ? high : low;
    const double distance = fabs(near - at) < SLOP ? 0 : near - at;
    return (Crossing){distance / speed, (far - at) / speed, near};
}

static double depth_within(double at, double low, double high)
{
    return at - low < high - at ? at - low : high - at;
}

bool ball_sweep_box(const Ball *ball, Box box, Contact *earliest)
{
    if (!box_touches(ball_path(ball, earliest), box))
        return false;

    /* Growing the box by the radius shrinks the ball to a point. */
    const Box reach = box_grown(box, ball->radius);
    const Crossing x = crossing(ball->centre.x, ball->velocity.x, reach.left, reach.right);
    const Crossing y = crossing(ball->centre.y, ball->velocity.y, reach.top, reach.bottom);
    const double seconds = x.enters > y.enters ? x.enters : y.enters;
    if (seconds < 0 || seconds >= x.leaves || seconds >= y.leaves || seconds > earliest->seconds)
        return false;

    Contact contact = ball_free_flight(ball, seconds);
    contact.across_x = x.enters == seconds;
    contact.across_y = y.enters == seconds;
    if (contact.across_x)
        contact.centre.x = x.face;
    if (contact.across_y)
        contact.centre.y = y.face;
    contact.breadth = contact.across_x ? depth_within(contact.centre.y, reach.top, reach.bottom)
                                       : depth_within(contact.centre.x, reach.left, reach.right);
    if (seconds == earliest->seconds && contact.breadth <= earliest->breadth)
        return false;
    *earliest = contact;
    return true;
}

/* A ball that is already past the limit meets it at once. */
static Contact reach_limit(const Ball *ball, double distance, double speed)
{
    const double seconds = distance / speed;
    Contact contact = ball_free_flight(ball, seconds > 0 ? seconds : 0);
    contact.breadth = HUGE_VAL;
    return contact;
}

bool ball_sweep_walls(const Ball *ball, Box field, Contact *earliest)
{
    const Box limit = box_grown(field, -ball->radius);
    const Vec velocity = ball->velocity;
    bool found = false;

    const double side = velocity.x < 0 ? limit.left : limit.right;
    if ((earliest->centre.x - side) * velocity.x > 0) {
        *earliest = reach_limit(ball, side - ball->centre.x, velocity.x);
        earliest->centre.x = side;
        earliest->across_x = found = true;
    }
    if (velocity.y < 0 && earliest->centre.y < limit.top) {
        *earliest = reach_limit(ball, limit.top - ball->centre.y, velocity.y);
        earliest->centre.y = limit.top;
        earliest->across_y = found = true;
    }
    return found;
}

void ball_reflect(Ball *ball, const Contact *contact)
{
    if (contact->across_x)
        ball->velocity.x = -ball->velocity.x;
    if (contact->across_y)
        ball->velocity.y = -ball->velocity.y;
}

/* sin() differs between C libraries and even processors. Its series, in plain arithmetic, does
 * not, and eight terms fill a double up to 45 degrees. */
Vec ball_heading(double tilt)
{
    const double angle = tilt * EIGHTH_TURN;
    double series = 1;
    for (int n = 14; n >= 2; n -= 2)
        series = 1 - series * (angle * angle / (n * (n + 1)));
    const double sine = angle * series;
    return (Vec){sine, -sqrt(1 - sine * sine)};
}

void ball_turn(Ball *ball, double tilt)
{
    const Vec turn = ball_heading(tilt);
    const Vec old = ball->velocity;
    Vec turned = {-turn.y * old.x - turn.x * old.y, turn.x * old.x - turn.y * old.y};

    const double speed = vec_length(old);
    const double least_climb = speed * SINE_OF_20_DEGREES;
    if (turned.y * old.y < 0 || fabs(turned.y) < least_climb) {
        turned.y = copysign(least_climb, old.y);
        turned.x = copysign(sqrt(speed * speed - least_climb * least_climb), turned.x);
    }
    ball->velocity = turned;
}

Contact ball_landing(const Ball *ball, Box field, double y)
{
    Contact landing = reach_limit(ball, y - ball->radius - ball->centre.y, ball->velocity.y);
    const Box limit = box_grown(field, -ball->radius);
    double *const x = &landing.centre.x;
    while (*x < limit.left || *x > limit.right)
        *x = 2 * (*x < limit.left ? limit.left : limit.right) - *x;
    return landing;
}
