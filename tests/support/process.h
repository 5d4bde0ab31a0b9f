/* What /proc tells about a process. One that has gone is neither asleep nor idle. */
#ifndef SUPPORT_PROCESS_H
#define SUPPORT_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

/* The number after `label` in /proc/PID/FILE, or NAN. */
double process_statistic(pid_t pid, const char *file, const char *label);

/* It is blocked, if only until its next tick. */
bool process_is_asleep(pid_t pid);
/* It is blocked on input with no timer running, so it does nothing more until it is disturbed. */
bool process_is_idle(pid_t pid);

/* Makes this process the parent of any descendant whose own parent ends. */
void process_adopt_orphans(void);
/* Kills this process's children, and those that it adopts by doing so, and waits for them. */
void process_end_descendants(void);

#endif
