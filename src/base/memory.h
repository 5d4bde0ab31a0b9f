/* Allocation that does not fail: without memory the program says so and aborts, which also gives
 * the terminal back. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Passes on what an allocating library call returned. */
__attribute__((returns_nonnull)) void *memory_checked(void *allocated);
__attribute__((returns_nonnull)) void *memory_zeroed(size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_copy(const void *original, size_t size);

/* Makes room for one more item in an array that only ever grew through this function. */
__attribute__((returns_nonnull)) void *memory_grown(void *items, int count, size_t size);

#endif
