/* Saves without holding up the loop, however slow the disk. A child process does the writing, from
 * the copy of memory that fork() gives it. One runs at a time, so saves land in order. */
#ifndef STORE_AUTOSAVE_H
#define STORE_AUTOSAVE_H

#include <sys/types.h>

#include "base/error.h"

typedef bool AutosaveJob(const void *subject, Error *error);

/* Start from {.save, .subject}. */
typedef struct {
    AutosaveJob *save;
    const void *subject;
    bool is_wanted;
    double due;
    pid_t child; /* 0 while there is none */
    int report;  /* a pipe, down which it sends an Error */
} Autosave;

/* An earlier request that is still waiting keeps its time. */
void autosave_request(Autosave *autosave, double due);
/* Starts a save that is due. False if it finds that one has failed. */
bool autosave_tend(Autosave *autosave, double now, Error *error);
/* When to tend it next; HUGE_VAL for never. */
double autosave_next_time(const Autosave *autosave, double now);
/* Lets a save that has begun finish, and forgets any other, so that the file is the caller's. */
void autosave_stop(Autosave *autosave);

#endif
