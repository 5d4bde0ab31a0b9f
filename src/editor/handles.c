#include "editor/handles.h"

#include <string.h>

#include "levels/lvl_movers.h"

/* As shares of the field's width, so that they are as easy to hit in any field. */
static const double SLIDE_HANDLE_SHARE = 0.04;
static const double NEAR_SHARE = 0.015;
enum { NEW_CREATURE_HITS = 2, NEW_BOSS_HITS = 20, NEW_SLIDE_REACH = 30, NEW_SLIDE_SECONDS = 6 };

static Box slide_box(const Grid *grid, const Slide *slide, int end)
{
    const double width = grid->field.width * SLIDE_HANDLE_SHARE;
    const int rows = slide->last_row - slide->first_row + 1;
    return box_at(end == 0 ? 0 : grid->field.width - width,
                  grid->layout.y + (slide->first_row - 1) * grid_pitch_y(grid), width,
                  rows * grid_pitch_y(grid) - grid->layout.gap);
}

Box handles_box(const Grid *grid, const Movers *movers, Handle handle)
{
    if (handle.kind == MOVER_SLIDE)
        return slide_box(grid, &movers->slides[handle.index], handle.end);
    if (handle.kind == MOVER_PORTAL)
        return portal_box(&movers->portals[handle.index], handle.end);
    const Creature *const creature = &movers->creatures[handle.index];
    return creature_box(creature, (Vec){creature->x, creature->y});
}

Handle handles_find(const Grid *grid, const Movers *movers, Vec point)
{
    const int counts[] = {[MOVER_CREATURE] = movers->creature_count,
                          [MOVER_PORTAL] = movers->portal_count,
                          [MOVER_SLIDE] = movers->slide_count};
    const Box near = box_grown(box_around(point, 0, 0), grid->field.width * NEAR_SHARE);
    Handle found = {0};
    double least = INFINITY;
    for (MoverKind kind = MOVER_CREATURE; kind <= MOVER_SLIDE; kind++)
        for (int i = 0; i < 2 * counts[kind]; i++) {
            const Handle handle = {.kind = kind, .index = i / 2, .end = i % 2};
            const Box box = handles_box(grid, movers, handle);
            const double distance = hypot(box_centre(box).x - point.x, box_centre(box).y - point.y);
            if (box_touches(box, near) && distance < least) {
                found = handle;
                least = distance;
            }
        }
    return found;
}

static void move_slide(Slide *slide, int end, int rows, int last_row)
{
    last_row = max_int(last_row, slide->last_row);
    rows = clamp_int(rows, end == 0 ? 1 - slide->first_row : slide->first_row - slide->last_row,
                     last_row - slide->last_row);
    slide->last_row += rows;
    if (end == 0)
        slide->first_row += rows;
}

void handles_move(const Grid *grid, Movers *movers, Handle handle, Vec offset)
{
    if (handle.kind == MOVER_SLIDE) {
        move_slide(&movers->slides[handle.index], handle.end,
                   (int)lround(offset.y / grid_pitch_y(grid)), grid->rows);
    } else if (handle.kind == MOVER_PORTAL) {
        movers->portals[handle.index].x[handle.end] += (int)offset.x;
        movers->portals[handle.index].y[handle.end] += (int)offset.y;
    } else {
        movers->creatures[handle.index].x += (int)offset.x;
        movers->creatures[handle.index].y += (int)offset.y;
    }
}

static void remove_item(void *items, size_t size, int *count, int index)
{
    char *const item = (char *)items + (size_t)index * size;
    memmove(item, item + size, (size_t)(--*count - index) * size);
}

void handles_remove(Movers *movers, Handle handle)
{
    if (handle.kind == MOVER_SLIDE)
        remove_item(movers->slides, sizeof(Slide), &movers->slide_count, handle.index);
    else if (handle.kind == MOVER_PORTAL)
        remove_item(movers->portals, sizeof(Portal), &movers->portal_count, handle.index);
    else
        remove_item(movers->creatures, sizeof(Creature), &movers->creature_count, handle.index);
}

Handle handles_add_creature(Movers *movers, Vec point, bool is_boss)
{
    if (movers->creature_count == CREATURES_MAX)
        return (Handle){0};
    const int index = movers->creature_count++;
    movers->creatures[index] = (Creature){
        .is_boss = is_boss,
        .x = (int)point.x,
        .y = (int)point.y,
        .shape = index > 0 && !movers->creatures[index - 1].is_boss
                     ? movers->creatures[index - 1].shape
                     : USUAL_SHAPE,
        .behaviour_count = 1,
        .behaviours = {{.hits = is_boss ? NEW_BOSS_HITS : NEW_CREATURE_HITS, .seconds = 1}}};
    return (Handle){.kind = MOVER_CREATURE, .index = index};
}

Handle handles_add_portal(Movers *movers, Vec point)
{
    if (movers->portal_count == PORTALS_MAX)
        return (Handle){0};
    const int x = (int)point.x;
    const int y = (int)point.y;
    movers->portals[movers->portal_count] = (Portal){.x = {x, x}, .y = {y, y}};
    return (Handle){.kind = MOVER_PORTAL, .index = movers->portal_count++, .end = 1};
}

Handle handles_add_slide(const Grid *grid, Movers *movers, Vec point)
{
    if (movers->slide_count == SLIDES_MAX)
        return (Handle){0};
    const int row =
        1 + clamp_int(((int)point.y - grid->layout.y) / grid_pitch_y(grid), 0, grid->rows - 1);
    movers->slides[movers->slide_count] = (Slide){
        .first_row = row, .last_row = row, .reach = NEW_SLIDE_REACH, .seconds = NEW_SLIDE_SECONDS};
    return (Handle){.kind = MOVER_SLIDE, .index = movers->slide_count++, .end = 1};
}
