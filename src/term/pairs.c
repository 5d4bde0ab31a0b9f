#include "term/pairs.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/bounds.h"
#include "base/memory.h"

enum { CAPACITY_AT_FIRST = 512, UNLISTED = -1 };

static int *bucket_of(const PairTable *table, Colours colours)
{
    const uint64_t key = (uint64_t)colours.text << 24 ^ colours.ground;
    const uint64_t hash = key * UINT64_C(0x9e3779b97f4a7c15) >> 32;
    return &table->buckets[hash * (uint64_t)table->capacity >> 32];
}

static void list(PairTable *table, int pair)
{
    int *const bucket = bucket_of(table, table->pairs[pair].colours);
    table->pairs[pair].next = *bucket;
    *bucket = pair;
}

static void unlist(PairTable *table, int pair)
{
    int *link = bucket_of(table, table->pairs[pair].colours);
    while (*link != pair)
        link = &table->pairs[*link].next;
    *link = table->pairs[pair].next;
}

static void grow(PairTable *table, int wanted)
{
    const int before = table->capacity;
    table->capacity = min_int(wanted, table->capacity_max);
    const size_t count = (size_t)table->capacity;
    table->pairs = memory_checked(realloc(table->pairs, count * sizeof(Pair)));
    free(table->buckets);
    table->buckets = memory_zeroed(count, sizeof(int));
    for (int pair = 0; pair < table->capacity; pair++)
        if (pair >= before)
            table->pairs[pair] = (Pair){.next = UNLISTED};
        else if (table->pairs[pair].next != UNLISTED)
            list(table, pair);
}

PairTable pairs_new(int cell_count, int pair_count)
{
    assert(cell_count > 0 && pair_count > 0);
    PairTable table = {.capacity_max = pair_count,
                       .shown = memory_zeroed((size_t)cell_count, sizeof(int))};
    grow(&table, CAPACITY_AT_FIRST);
    return table;
}

void pairs_free(PairTable *table)
{
    free(table->pairs);
    free(table->buckets);
    free(table->shown);
    free(table->replaced);
    *table = (PairTable){0};
}

/* Going round in order keeps an unused pair for a while, in case its colours come back. */
static int unused_pair(PairTable *table)
{
    /* With a quarter of them unused, one is never far off. */
    if (4 * table->in_use >= 3 * table->capacity && table->capacity < table->capacity_max)
        grow(table, 2 * table->capacity);
    if (table->in_use == table->capacity - 1)
        return 0;
    do
        table->hand = table->hand + 1 < table->capacity ? table->hand + 1 : 1;
    while (table->pairs[table->hand].uses > 0);
    return table->hand;
}

int pairs_find(PairTable *table, Colours colours, bool *is_new)
{
    *is_new = false;
    for (int pair = *bucket_of(table, colours); pair != 0; pair = table->pairs[pair].next) {
        const Colours known = table->pairs[pair].colours;
        if (known.text == colours.text && known.ground == colours.ground)
            return pair;
    }
    const int pair = unused_pair(table);
    if (pair == 0)
        return 0;
    if (table->pairs[pair].next != UNLISTED)
        unlist(table, pair);
    table->pairs[pair].colours = colours;
    list(table, pair);
    *is_new = true;
    return pair;
}

void pairs_show(PairTable *table, int cell, int pair)
{
    const int old = table->shown[cell];
    table->shown[cell] = pair;
    if (pair != 0 && table->pairs[pair].uses++ == 0)
        table->in_use++;
    if (old == 0)
        return;
    if (table->replaced_count == table->replaced_capacity) {
        table->replaced_capacity = 2 * table->replaced_capacity + 64;
        table->replaced = memory_checked(
            realloc(table->replaced, (size_t)table->replaced_capacity * sizeof(int)));
    }
    table->replaced[table->replaced_count++] = old;
}

void pairs_settle(PairTable *table)
{
    for (int i = 0; i < table->replaced_count; i++)
        if (--table->pairs[table->replaced[i]].uses == 0)
            table->in_use--;
    table->replaced_count = 0;
}
