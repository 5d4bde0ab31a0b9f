#include "store/progress.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

int progress_compare(const void *first, const void *second)
{
    const ProgressEntry *const a = first;
    const ProgressEntry *const b = second;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return a->is_pack - b->is_pack;
}

ProgressEntry *progress_find(const Progress *progress, const ProgressEntry *like)
{
    if (progress->count == 0)
        return NULL;
    return bsearch(like, progress->entries, (size_t)progress->count, sizeof *like,
                   progress_compare);
}

void progress_merge_entry(ProgressEntry *entry, const ProgressEntry *other)
{
    entry->best.stars |= other->best.stars;
    if (other->best.score > entry->best.score)
        entry->best.score = other->best.score;
    if (!entry->is_changed)
        entry->mark = other->mark;
}

/* The entry about the same thing, which is added if there is none. */
static ProgressEntry *entry_to_change(Progress *progress, const ProgressEntry *like)
{
    ProgressEntry *entry = progress_find(progress, like);
    if (!entry) {
        progress->entries = memory_grown(progress->entries, progress->count, sizeof *like);
        entry = &progress->entries[progress->count++];
        for (; entry > progress->entries && progress_compare(entry - 1, like) > 0; entry--)
            *entry = entry[-1];
        *entry = *like;
    }
    entry->is_changed = true;
    return entry;
}

static ProgressEntry about_source(const char *source)
{
    return (ProgressEntry){.is_pack = true, .key = hash_bytes(HASH_START, source, strlen(source))};
}

Result progress_of_level(const Progress *progress, const Level *level)
{
    const ProgressEntry *const entry =
        progress_find(progress, &(ProgressEntry){.key = level_identity(level)});
    return entry ? entry->best : (Result){0};
}

PackMark progress_of_source(const Progress *progress, const char *source)
{
    const ProgressEntry like = about_source(source);
    const ProgressEntry *const entry = progress_find(progress, &like);
    return entry ? entry->mark : PACK_UNPLAYED;
}

PackMark progress_of_pack(const Progress *progress, const Pack *pack)
{
    bool has_cleared = false;
    bool has_uncleared = false;
    for (int i = pack_next_playable(pack, 0); i < pack->count && !(has_cleared && has_uncleared);
         i = pack_next_playable(pack, i + 1)) {
        if (progress_of_level(progress, &pack->levels[i]).stars)
            has_cleared = true;
        else
            has_uncleared = true;
    }
    if (!has_cleared)
        return PACK_UNPLAYED;
    return has_uncleared ? PACK_PLAYED : PACK_FINISHED;
}

bool progress_add_result(Progress *progress, const Level *level, Result result)
{
    const Result best = progress_of_level(progress, level);
    if ((result.stars & ~best.stars) == 0 && result.score <= best.score)
        return false;
    const ProgressEntry earned = {.key = level_identity(level), .best = result};
    progress_merge_entry(entry_to_change(progress, &earned), &earned);
    return true;
}

bool progress_mark_pack(Progress *progress, const Pack *pack)
{
    const PackMark mark = progress_of_pack(progress, pack);
    if (mark == progress_of_source(progress, pack->source))
        return false;
    const ProgressEntry like = about_source(pack->source);
    entry_to_change(progress, &like)->mark = mark;
    return true;
}

void progress_free(Progress *progress)
{
    free(progress->entries);
    *progress = (Progress){0};
}
