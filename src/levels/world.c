#include "levels/world.h"

#include <assert.h>
#include <stddef.h>

#include "base/text.h"

enum { LEVELS_IN_A_WORLD = 6 };

static const char *const NAMES[WORLD_COUNT + 1] = {
    [WORLD_UNNAMED] = "",     [WORLD_DUSK] = "dusk",   [WORLD_REEF] = "reef",
    [WORLD_GROVE] = "grove",  [WORLD_FORGE] = "forge", [WORLD_ORBIT] = "orbit",
    [WORLD_AURORA] = "aurora"};

const char *world_name(World world)
{
    return NAMES[world];
}

bool world_read(const char *name, World *world, Error *error)
{
    const int found = text_find_word(name, NAMES);
    if (found <= WORLD_UNNAMED)
        return FAIL(error, "unknown world '%.20s'; use dusk, reef, grove, forge, orbit or aurora",
                    name);
    *world = (World)found;
    return true;
}

World world_by_number(int index)
{
    assert(index >= 0);
    return (World)(WORLD_DUSK + index / LEVELS_IN_A_WORLD % (WORLD_COUNT - WORLD_DUSK));
}
