#include "support/aplay.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/scratch.h"

void aplay_install(const char *command)
{
    scratch_write("started", "");
    scratch_write("heard", "");
    scratch_write("bin/aplay",
                  scratch_format("#!/bin/sh\necho \"$* #$$\" >>started\n%s\n", command));
    chmod("bin/aplay", S_IRWXU);
    setenv("PATH", scratch_format("%s/bin:%s", getenv("HOME"), getenv("PATH")), true);
}

int aplay_start_count(void)
{
    return scratch_count(scratch_read("started"), "\n");
}

pid_t aplay_process(void)
{
    const char *const mark = strrchr(scratch_read("started"), '#');
    if (!mark)
        scratch_die("aplay has not started");
    return (pid_t)strtol(mark + 1, NULL, 10);
}
