/* Files and directories for tests and benchmarks. Whatever cannot be done ends the process. */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

#include <stdbool.h>
#include <stddef.h>

__attribute__((format(printf, 1, 2), noreturn)) void scratch_die(const char *format, ...);

/* Makes a temporary directory, which is removed when this process exits. */
void scratch_make_root(void);
/* Goes into a new, empty directory there and makes it HOME, with no other variable left that
 * brickbird reads. */
void scratch_enter(void);

/* Makes any directories that the path needs. */
void scratch_write(const char *path, const char *text);
/* These last until the process ends. */
void *scratch_zeroed(size_t size);
const char *scratch_read(const char *path);
__attribute__((format(printf, 1, 2))) const char *scratch_format(const char *format, ...);
/* A path in the source tree, or in the build tree. */
const char *scratch_source(const char *path);
const char *scratch_built(const char *path);

int scratch_count(const char *text, const char *wanted);
/* Whether the arguments include the name, or there are none. */
bool scratch_is_named(const char *name, int argc, char **argv);
bool scratch_has_program(const char *name);

typedef struct {
    int status;
    const char *out, *err;
} Outcome;
/* Runs a shell command with no terminal. `brickbird` in it is the one that was built. */
Outcome scratch_run(const char *command);

#endif
