#include "screens/map_route.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

/* Shares out the stops from `first` to `end` evenly among as few pages as will hold them. */
static void lay_out_world(Stop *stops, int first, int end)
{
    const int count = end - first;
    const int pages = (count + PAGE_STOPS_MAX - 1) / PAGE_STOPS_MAX;
    const int pages_before = first > 0 ? stops[first - 1].page + 1 : 0;
    for (int page = 0; page < pages; page++) {
        const int page_first = first + count * page / pages;
        const int page_end = first + count * (page + 1) / pages;
        for (int i = page_first; i < page_end; i++) {
            stops[i].number = i - first + 1;
            stops[i].page = pages_before + page;
            stops[i].page_first = page_first;
            stops[i].page_count = page_end - page_first;
        }
    }
}

/* A level opens when the one before it is cleared. A world that has been reached in any other way,
 * as by --level, can be begun too. */
static void open_world(Stop *stops, int first, int end)
{
    for (int i = first; i < end; i++) {
        stops[i].is_open = i == 0 || stops[i].best.stars || stops[i - 1].best.stars;
        stops[first].is_open |= stops[i].is_open;
    }
}

MapRoute map_route_new(const Pack *pack, const Progress *progress)
{
    MapRoute route = {.stops = memory_zeroed((size_t)pack->count, sizeof(Stop))};
    for (int i = pack_next_playable(pack, 0); i < pack->count;
         i = pack_next_playable(pack, i + 1)) {
        const Result best = progress_of_level(progress, &pack->levels[i]);
        route.stops[route.count++] = (Stop){.level = i,
                                            .world = pack_world(pack, i),
                                            .best = best,
                                            .has_boss = level_has_boss(&pack->levels[i])};
        route.stars += __builtin_popcount(best.stars);
    }
    for (int first = 0, end = 0; first < route.count; first = end) {
        while (end < route.count && route.stops[end].world == route.stops[first].world)
            end++;
        lay_out_world(route.stops, first, end);
        open_world(route.stops, first, end);
    }
    return route;
}

void map_route_free(MapRoute *route)
{
    free(route->stops);
    *route = (MapRoute){0};
}

int map_route_next(const MapRoute *route)
{
    assert(route->count > 0);
    int next = 0;
    while (next < route->count - 1 && route->stops[next].best.stars)
        next++;
    return next;
}

char *map_route_stop_name(const Stop *stop, char name[STOP_NAME_BYTES])
{
    const char *const world = world_name(stop->world);
    snprintf(name, STOP_NAME_BYTES, "%c%s %d", toupper(*world), world + 1, stop->number);
    return name;
}
