/* What the libFuzzer targets share. run.sh builds and runs them. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>

#include "levels/findings.h"
#include "play/match.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The input as a string, for the caller to free. */
char *fuzz_text(const uint8_t *data, size_t size);

/* Plays and draws it for a while. The input's size picks the terminal. */
void fuzz_play(Match *match, size_t size);

typedef bool PackReader(const char *text, Pack *pack, Findings *findings);
/* Whatever the reader accepts must survive being edited, saved, played and drawn. */
void fuzz_pack(PackReader *read, const uint8_t *data, size_t size);

#endif
