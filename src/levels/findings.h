/* The mistakes and warnings of one file: the first screenful of each, and how many there were. */
#ifndef LEVELS_FINDINGS_H
#define LEVELS_FINDINGS_H

#include "levels/pack.h"

enum { FINDINGS_MAX = 20 };

typedef struct {
    int line;
    char *message; /* "file:line:column: cause; cure" */
} Finding;

typedef struct {
    Finding list[FINDINGS_MAX]; /* in the order of their lines */
    int count;
    int total; /* with those that the list had no room for */
} FindingList;

typedef struct {
    char *file;
    FindingList mistakes, warnings;
} Findings;

Findings findings_new(const char *file);
void findings_free(Findings *findings);

/* Line 0 is for a file that could not be read, whose `cause` names it already. */
void findings_add_mistake(Findings *findings, int line, int column, const char *cause);
void findings_add_warning(Findings *findings, int line, int column, const char *cause);

/* Whether there is no mistake. If there is, the error is the first. */
bool findings_are_harmless(const Findings *findings, Error *error);

/* Warns of the first byte that is not UTF-8. */
void findings_check_encoding(Findings *findings, const char *text);
/* Warns if walls seal in some of that level's bricks. */
void findings_check_reach(Findings *findings, const Pack *pack, int index);

#endif
