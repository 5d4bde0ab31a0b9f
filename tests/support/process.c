#include "support/process.h"

#include <dirent.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    PATH_BYTES = 300,
    TEXT_BYTES = 4096,
    DISTANT_SECONDS = 60, /* a timeout that no test waits for, such as a kiosk's */
};

/* Reads part of /proc/PID/FILE. Returns how many bytes there were. */
static size_t read_bytes(pid_t pid, const char *file, off_t offset, void *bytes, size_t size)
{
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "/proc/%d/%s", pid, file);
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return 0;
    const ssize_t length = pread(fd, bytes, size, offset);
    close(fd);
    return length > 0 ? (size_t)length : 0;
}

static void read_text(pid_t pid, const char *file, char text[TEXT_BYTES])
{
    text[read_bytes(pid, file, 0, text, TEXT_BYTES - 1)] = '\0';
}

static bool file_has(pid_t pid, const char *file, const char *wanted)
{
    char text[TEXT_BYTES];
    read_text(pid, file, text);
    return strstr(text, wanted);
}

double process_statistic(pid_t pid, const char *file, const char *label)
{
    char text[TEXT_BYTES];
    read_text(pid, file, text);
    const char *const found = strstr(text, label);
    return found ? strtod(found + strlen(label), NULL) : NAN;
}

bool process_is_asleep(pid_t pid)
{
    return file_has(pid, "status", "\nState:\tS");
}

static bool has_running_timer(pid_t pid)
{
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "/proc/%d/fdinfo", pid);
    DIR *const descriptors = opendir(path);
    if (!descriptors)
        return false;
    bool running = false;
    for (const struct dirent *entry; !running && (entry = readdir(descriptors));) {
        snprintf(path, sizeof path, "fdinfo/%s", entry->d_name);
        running = file_has(pid, path, "it_value:") &&
                  !file_has(pid, path, "it_value: (0, 0)\nit_interval: (0, 0)");
    }
    closedir(descriptors);
    return running;
}

static bool is_blocked_on_input(pid_t pid)
{
    /* The call's number and its arguments, or "running". */
    char text[TEXT_BYTES];
    read_text(pid, "syscall", text);
    char *next = text;
    const long call = strtol(text, &next, 10);
    if (next == text)
        return false;
    unsigned long arguments[3];
    for (int i = 0; i < 3; i++)
        arguments[i] = strtoul(next, &next, 16);

    if (call == SYS_read)
        return arguments[0] == STDIN_FILENO;
#ifdef SYS_poll /* newer processors have only ppoll */
    if (call == SYS_poll)
        return (int)arguments[2] < 0 || (int)arguments[2] >= DISTANT_SECONDS * 1000;
#endif
    if (call != SYS_ppoll)
        return false;
    const off_t timeout_address = (off_t)arguments[2];
    if (timeout_address == 0)
        return true;
    struct timespec timeout = {0};
    read_bytes(pid, "mem", timeout_address, &timeout, sizeof timeout);
    return timeout.tv_sec >= DISTANT_SECONDS;
}

static double times_slept(pid_t pid)
{
    return process_statistic(pid, "status", "\nvoluntary_ctxt_switches:");
}

bool process_is_idle(pid_t pid)
{
    /* The two facts are read at different moments, and count only if both are of the same sleep. */
    const double before = times_slept(pid);
    return !has_running_timer(pid) && is_blocked_on_input(pid) && times_slept(pid) == before;
}

void process_adopt_orphans(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

static void kill_children(void)
{
    DIR *const processes = opendir("/proc");
    if (!processes)
        abort();
    for (const struct dirent *entry; (entry = readdir(processes));) {
        const pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        if (pid > 0 && process_statistic(pid, "status", "\nPPid:") == getpid())
            kill(pid, SIGKILL);
    }
    closedir(processes);
}

void process_end_descendants(void)
{
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;)
        if (ended == 0) {
            kill_children();
            wait(NULL);
        }
}
