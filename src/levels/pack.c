#include "levels/pack.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

Pack pack_new(void)
{
    return pack_copy(&(Pack){.name = "",
                             .source = "",
                             .path = "",
                             .title = "",
                             .author = "",
                             .ending = "",
                             .text = "",
                             .mistake = ""});
}

Pack pack_copy(const Pack *pack)
{
    Pack copy = {.name = text_copy(pack->name),
                 .source = text_copy(pack->source),
                 .path = text_copy(pack->path),
                 .file_hash = pack->file_hash,
                 .world = pack->world,
                 .title = text_copy(pack->title),
                 .author = text_copy(pack->author),
                 .ending = text_copy(pack->ending),
                 .text = text_copy(pack->text),
                 .mistake = text_copy(pack->mistake)};
    for (int i = 0; i < pack->count; i++)
        pack_insert(&copy, i, level_copy(&pack->levels[i]));
    return copy;
}

Level *pack_insert(Pack *pack, int index, Level level)
{
    pack->levels = memory_grown(pack->levels, pack->count, sizeof level);
    Level *const slot = &pack->levels[index];
    memmove(slot + 1, slot, (size_t)(pack->count++ - index) * sizeof level);
    *slot = level;
    return slot;
}

Level pack_remove(Pack *pack, int index)
{
    Level *const slot = &pack->levels[index];
    const Level level = *slot;
    memmove(slot, slot + 1, (size_t)(--pack->count - index) * sizeof level);
    return level;
}

int pack_next_playable(const Pack *pack, int index)
{
    while (index < pack->count && !level_is_playable(&pack->levels[index]))
        index++;
    return index;
}

int pack_count_broken(const Pack *pack)
{
    int count = 0;
    for (int i = 0; i < pack->count; i++)
        if (level_is_broken(&pack->levels[i]))
            count++;
    return count;
}

bool pack_is_whole(const Pack *pack, Error *notice)
{
    enum { NAMED_MAX = 8 };
    const int broken = pack_count_broken(pack);
    if (broken == 0)
        return !*pack->mistake || FAIL(notice, "%s has a mistake at %s", pack->name, pack->mistake);

    const char *first = pack->mistake;
    char numbers[NAMED_MAX * sizeof " and 10000"] = "";
    for (int i = 0, named = 0; named < min_int(broken, NAMED_MAX); i++) {
        if (!level_is_broken(&pack->levels[i]))
            continue;
        named++;
        const char *const separator = named == broken ? " and " : ", ";
        sprintf(numbers + strlen(numbers), "%s%d", named > 1 ? separator : "", i + 1);
        if (!*first)
            first = pack->levels[i].mistake;
    }
    return FAIL(notice, "%s: %s %s%s cannot be played. The first mistake is at %s", pack->name,
                broken == 1 ? "level" : "levels", numbers, broken > NAMED_MAX ? " and more" : "",
                first);
}

World pack_world(const Pack *pack, int index)
{
    if (pack->levels[index].world != WORLD_UNNAMED)
        return pack->levels[index].world;
    return pack->world != WORLD_UNNAMED ? pack->world : world_by_number(index);
}

uint64_t pack_identity(const Pack *pack)
{
    uint64_t hash = HASH_START;
    for (int i = 0; i < pack->count; i++)
        hash = level_hash(hash, &pack->levels[i]);
    return hash;
}

void pack_free(Pack *pack)
{
    for (int i = 0; i < pack->count; i++)
        level_free(&pack->levels[i]);
    free(pack->levels);
    free(pack->name);
    free(pack->source);
    free(pack->path);
    free(pack->title);
    free(pack->author);
    free(pack->ending);
    free(pack->text);
    free(pack->mistake);
    *pack = (Pack){0};
}
