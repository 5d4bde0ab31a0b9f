/* A stand-in for aplay, first on the PATH. */
#ifndef SUPPORT_APLAY_H
#define SUPPORT_APLAY_H

#include <sys/types.h>

#define APLAY_RECORDS "exec cat >>heard"
#define APLAY_STALLS "exec sleep 60"
#define APLAY_HAS_NO_DEVICE "echo audio open error; echo audio open error >&2; exit 1"

/* It notes its process and its arguments in the file "started", and then runs the command. */
void aplay_install(const char *command);
int aplay_start_count(void);
/* Of the last to start. */
pid_t aplay_process(void);

#endif
