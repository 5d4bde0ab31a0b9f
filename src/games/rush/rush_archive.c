#include "games/rush/rush_archive.h"

#include "core/archiving.h"
#include "games/rush/rush.h"

static const double DISTANCE_MAX = 1e8; /* a week of flight */

/* Older runs lack some keys, so those are written only where they say something. */
static bool has_optional(Archive *archive, const char *key, bool is_set)
{
    return archive->out ? is_set : archive_has(archive, key);
}

static void archive_power_up(Archive *archive, const char *key, int *ticks)
{
    if (has_optional(archive, key, *ticks > 0))
        archive_int(archive, key, ticks, 0, RUSH_POWER_UP_TICKS);
}

/* `after` is an x that the obstacle lies a usual spacing beyond. */
static void archive_obstacle(Obstacle *obstacle, double after, Archive *archive)
{
    static const char *const KINDS[] = {[OBSTACLE_HEDGE] = "hedge",
                                        [OBSTACLE_PILLARS] = "pillars",
                                        [OBSTACLE_WASPS] = "wasps",
                                        [OBSTACLE_CLOUDS] = "clouds",
                                        NULL};
    static const char *const ITEMS[] = {
        [ITEM_NONE] = "none",     [ITEM_BERRY] = "red",     [ITEM_GOLDEN_BERRY] = "golden",
        [ITEM_SHIELD] = "shield", [ITEM_MAGNET] = "magnet", NULL};
    obstacle->kind =
        has_optional(archive, "obstacle", obstacle->kind != OBSTACLE_HEDGE)
            ? (ObstacleKind)archive_word(archive, "obstacle", (int)obstacle->kind, KINDS)
            : OBSTACLE_HEDGE;
    archive_double(archive, "hedge x", &obstacle->x, after + SKY_WIDTH / 3.0,
                   after + 2 * SKY_WIDTH);
    archive_double(archive, "gap top", &obstacle->gap_top, 0, SKY_HEIGHT);
    archive_double(archive, "gap bottom", &obstacle->gap_bottom, obstacle->gap_top, SKY_HEIGHT);
    archive_bool(archive, "passed", &obstacle->passed);
    obstacle->item_kind = (ItemKind)archive_word(archive, "berry", (int)obstacle->item_kind, ITEMS);
    archive_double(archive, "berry x", &obstacle->item.x, obstacle->x - SKY_WIDTH, obstacle->x);
    archive_double(archive, "berry y", &obstacle->item.y, -BERRY_SIZE, SKY_HEIGHT);
}

void rush_archive(void *state, Archive *archive)
{
    Rush *const game = state;
    Obstacle *const obstacles = game->course.obstacles;
    bool begun = game->phase != PHASE_WAITING;
    archive_score(archive, &game->score);
    archive_int(archive, "lives", &game->lives, 0, RUSH_LIVES);
    archive_bool(archive, "begun", &begun);
    game->phase = game->lives == 0 ? PHASE_LOST : begun ? PHASE_PLAYING : PHASE_WAITING;
    archive_bits(archive, "luck", &game->course.rng.state);
    archive_int(archive, "streak", &game->streak, 0, ARCHIVED_COUNT_MAX);
    archive_int(archive, "safe ticks", &game->safe_ticks, 0, RUSH_SAFE_TICKS);
    archive_power_up(archive, "shield ticks", &game->shield_ticks);
    archive_power_up(archive, "magnet ticks", &game->magnet_ticks);
    bird_archive(&game->bird, archive);
    archive_double(archive, "distance", &game->distance, 0, DISTANCE_MAX);
    archive_int(archive, "hedges grown", &game->course.laid, 0, ARCHIVED_COUNT_MAX);
    for (int i = 0; i < COURSE_OBSTACLES; i++)
        archive_obstacle(&obstacles[i],
                         i > 0 ? obstacles[i - 1].x : game->distance - SKY_WIDTH * 0.8, archive);
    archive_require(archive, !obstacles[COURSE_OBSTACLES - 1].passed);
}
