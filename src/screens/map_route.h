/* The way through a pack: its levels that can be played, by world, and which of them are open. */
#ifndef SCREENS_MAP_ROUTE_H
#define SCREENS_MAP_ROUTE_H

#include "store/progress.h"

enum { PAGE_STOPS_MAX = 7, STOP_NAME_BYTES = 24 };

typedef struct {
    int level; /* in the pack, from 0 */
    World world;
    int number; /* in its world, from 1 */
    Result best;
    bool is_open, has_boss;
    /* The stops that show with it: its world, or a part of a long one. */
    int page, page_first, page_count;
} Stop;

typedef struct {
    Stop *stops;
    int count;
    int stars; /* earned in all of them */
} MapRoute;

MapRoute map_route_new(const Pack *pack, const Progress *progress);
void map_route_free(MapRoute *route);

/* The first stop that is open and not cleared, or else the last. The route is not empty. */
int map_route_next(const MapRoute *route);
/* Such as "Reef 3". Returns `name`. */
char *map_route_stop_name(const Stop *stop, char name[STOP_NAME_BYTES]);

#endif
