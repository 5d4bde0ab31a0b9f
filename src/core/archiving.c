#include "core/archiving.h"

#include "core/game.h"

/* In units, or units a second: more than any field or speed. */
static const double MAGNITUDE_MAX = 2000;

void archive_tick(Archive *archive, const char *key, uint32_t *tick)
{
    int64_t wide = *tick;
    archive_int64(archive, key, &wide, 0, ARCHIVED_COUNT_MAX);
    *tick = (uint32_t)wide;
}

void archive_score(Archive *archive, int64_t *score)
{
    archive_int64(archive, "score", score, 0, SCORE_MAX);
}

static void archive_part(Archive *archive, const char *name, const char *part, double *value)
{
    char key[64];
    snprintf(key, sizeof key, "%s %s", name, part);
    archive_double(archive, key, value, -MAGNITUDE_MAX, MAGNITUDE_MAX);
}

void archive_point(Archive *archive, const char *name, Vec *point)
{
    archive_part(archive, name, "x", &point->x);
    archive_part(archive, name, "y", &point->y);
}

void archive_ball(Archive *archive, const char *name, Ball *ball)
{
    archive_point(archive, name, &ball->centre);
    archive_part(archive, name, "speed x", &ball->velocity.x);
    archive_part(archive, name, "speed y", &ball->velocity.y);
    /* Play never makes a ball that is still, or that flies level and so would never land. */
    archive_require(archive, fabs(ball->velocity.y) > 1 + fabs(ball->velocity.x) / 10);
}
