#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *memory_checked(void *allocated)
{
    if (!allocated) {
        fputs("brickbird: out of memory\n", stderr);
        abort();
    }
    return allocated;
}

void *memory_zeroed(size_t count, size_t size)
{
    return memory_checked(calloc(count > 0 ? count : 1, size));
}

void *memory_copy(const void *original, size_t size)
{
    void *const copy = memory_zeroed(size, 1);
    return size > 0 ? memcpy(copy, original, size) : copy;
}

void *memory_grown(void *items, int count, size_t size)
{
    /* Doubling at each power of two needs no record of the capacity. */
    const size_t used = (size_t)count;
    if ((used & (used - 1)) != 0)
        return items;
    return memory_checked(reallocarray(items, used > 0 ? 2 * used : 1, size));
}
