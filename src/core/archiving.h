/* The parts that the games' states are made of, in an archive. */
#ifndef CORE_ARCHIVING_H
#define CORE_ARCHIVING_H

#include "base/archive.h"
#include "core/ball.h"

/* Past any count in a real game, and safe to go on counting from. */
enum { ARCHIVED_COUNT_MAX = 1000000000 };

void archive_tick(Archive *archive, const char *key, uint32_t *tick);
void archive_score(Archive *archive, int64_t *score);
/* A point in or near a field. */
void archive_point(Archive *archive, const char *name, Vec *point);
/* Its radius is the game's to set. */
void archive_ball(Archive *archive, const char *name, Ball *ball);

#endif
