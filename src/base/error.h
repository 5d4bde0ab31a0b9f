/* Why something failed, in words for the player. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

typedef struct {
    char message[1024];
} Error;

__attribute__((format(printf, 2, 3))) void error_set(Error *error, const char *format, ...);

/* Sets the error and is false, for `return FAIL(error, ...)`. */
#define FAIL(...) (error_set(__VA_ARGS__), false)

#endif
