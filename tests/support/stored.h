/* What is in the player's files, for tests to set up and look at. */
#ifndef SUPPORT_STORED_H
#define SUPPORT_STORED_H

#include "store/runs.h"
#include "store/scores.h"

#define STATE ".local/state/brickbird"
#define SETTINGS ".config/brickbird/settings"
#define LEVELS ".local/share/brickbird/levels"

/* Those under the test's home. They last until the process ends. */
const Directories *stored_directories(void);
/* Copies a file from tests/data, and returns its text. */
const char *stored_install(const char *sample, const char *path);

int stored_run_count(void);
/* The text of the newest. */
const char *stored_run(void);
/* Continues a sample run from the title until the text shows, and expects it saved again unchanged.
 * Returns the sample. */
const char *stored_expect_run_opens_whole(const char *sample, const char *text);
/* All scores, a line each: "pack mode rank name points". */
const char *stored_scores(void);
/* The names in a directory, hidden ones too, each followed by a space. */
const char *stored_names(const char *directory);

#endif
