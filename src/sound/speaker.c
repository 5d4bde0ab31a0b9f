#include "sound/speaker.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sound/mixer.h"

enum {
    EXIT_NOT_FOUND = 127,
    BACKLOG_BYTES_MAX = SAMPLES_PER_SECOND / 8 * sizeof(int16_t),
};

static void become_aplay(int input, pid_t parent)
{
    /* It goes with the game even if that is killed outright, and it has stopped reading. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (getppid() != parent || dup2(input, STDIN_FILENO) < 0 || dup2(nowhere, STDOUT_FILENO) < 0 ||
        dup2(nowhere, STDERR_FILENO) < 0)
        _exit(1);
    char rate[32];
    snprintf(rate, sizeof rate, "--rate=%d", SAMPLES_PER_SECOND);
    /* Left to itself it would gather half a second before it played any. */
    execlp("aplay", "aplay", "--quiet", "--file-type=raw", "--channels=1", rate,
           BYTE_ORDER == LITTLE_ENDIAN ? "--format=S16_LE" : "--format=S16_BE",
           "--buffer-time=40000", "--period-time=10000", (char *)NULL);
    _exit(EXIT_NOT_FOUND);
}

static void close_pipe(Speaker *speaker)
{
    close(speaker->read_end);
    close(speaker->write_end);
    *speaker = (Speaker){0};
}

bool speaker_open(Speaker *speaker, Error *error)
{
    assert(!speaker_is_open(speaker));
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return FAIL(error, "no sound: %s", strerror(errno));
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    const pid_t parent = getpid();
    /* The read end stays open here too, so that no write can raise SIGPIPE. */
    *speaker = (Speaker){.child = fork(), .read_end = ends[0], .write_end = ends[1]};
    if (speaker->child == 0)
        become_aplay(speaker->read_end, parent);
    if (speaker->child > 0)
        return true;
    error_set(error, "no sound: cannot start aplay: %s", strerror(errno));
    close_pipe(speaker);
    return false;
}

void speaker_close(Speaker *speaker)
{
    if (!speaker_is_open(speaker))
        return;
    kill(speaker->child, SIGKILL);
    while (waitpid(speaker->child, NULL, 0) < 0 && errno == EINTR)
        continue;
    close_pipe(speaker);
}

bool speaker_is_open(const Speaker *speaker)
{
    return speaker->child > 0;
}

bool speaker_check(Speaker *speaker, Error *error)
{
    assert(speaker_is_open(speaker));
    int status = 0;
    if (waitpid(speaker->child, &status, WNOHANG) == 0)
        return true;
    close_pipe(speaker);
    if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_NOT_FOUND)
        return FAIL(error, "sound needs aplay; install it (Debian: alsa-utils)");
    return FAIL(error, "no sound: aplay stopped; 'aplay -l' lists the devices that it finds");
}

void speaker_send(const Speaker *speaker, const int16_t *samples, int count)
{
    const size_t size = (size_t)count * sizeof *samples;
    assert(size <= PIPE_BUF); /* a pipe takes so much whole or not at all, and splits no sample */
    int backlog = 0;
    ioctl(speaker->read_end, FIONREAD, &backlog);
    if (backlog <= BACKLOG_BYTES_MAX) {
        const ssize_t written = write(speaker->write_end, samples, size);
        (void)written; /* a full pipe drops them likewise */
    }
}
