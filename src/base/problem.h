/* Why something failed, in words for the player. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include <stdbool.h>

typedef struct {
    char message[1024];
} Problem;

__attribute__((format(printf, 2, 3))) void problem_set(Problem *problem, const char *format, ...);

/* Sets the problem and is false, for `return FAIL(problem, ...)`. */
#define FAIL(...) (problem_set(__VA_ARGS__), false)

#endif
