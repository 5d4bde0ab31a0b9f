/* Makes file operations go wrong. The test programs are linked with --wrap, so every call that the
 * store makes to the functions in faults.c comes here first, in child processes too. */
#ifndef SUPPORT_FAULTS_H
#define SUPPORT_FAULTS_H

#include <stdbool.h>

typedef enum { FAULT_NONE, FAULT_KILL, FAULT_ERROR } Fault;

/* Call this first, in the process that will read the counts. It disarms everything. */
void faults_reset(void);
/* At the operation of that number, counted from 1, its whole process group is killed; or it fails
 * as on a full disk. */
void faults_arm(Fault fault, int number);
/* Runs a script in a process group of its own with that fault armed, and waits for all of the
 * group. Returns how many operations there were. */
int faults_run(void (*script)(void), Fault fault, int number);
/* From now on every call of that function fails with that errno; or none does, with NULL. */
void faults_refuse(const char *function, int code);
/* Every call of that function waits, as on a slow disk, until this is called with NULL. */
void faults_stall(const char *function);

int faults_operations(void);
/* Whether an operation is stalled just now. */
bool faults_is_stalled(void);

#endif
