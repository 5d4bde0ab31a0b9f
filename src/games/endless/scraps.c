#include "games/endless/scraps.h"

#include "games/breakout/bricks.h"

typedef struct {
    int places[GRID_PLACES_MAX];
    int count;
    bool hangs_from_top;
} Group;

static void gather(const Grid *grid, int first, bool *seen, Group *group)
{
    seen[first] = true;
    group->places[0] = first;
    group->count = 1;
    group->hangs_from_top = false;
    for (int next = 0; next < group->count; next++) {
        group->hangs_from_top |= group->places[next] < grid->columns;
        int neighbours[8];
        const int count = grid_neighbours(grid, group->places[next], neighbours);
        for (int i = 0; i < count; i++)
            if (!seen[neighbours[i]] && grid->bricks[neighbours[i]].kind != BRICK_NONE) {
                seen[neighbours[i]] = true;
                group->places[group->count++] = neighbours[i];
            }
    }
}

void scraps_smash(Breakout *court, const Events *events)
{
    bool seen[GRID_PLACES_MAX] = {0};
    Group group;
    for (int place = 0; place < grid_places(&court->grid); place++) {
        if (seen[place] || court->grid.bricks[place].kind == BRICK_NONE)
            continue;
        gather(&court->grid, place, seen, &group);
        if (group.count > SCRAP_BRICKS_MAX || group.hangs_from_top)
            continue;
        for (int i = 0; i < group.count; i++)
            bricks_strike(court, group.places[i], BLOW_SMASH, events);
        court->course_changes++;
    }
}
