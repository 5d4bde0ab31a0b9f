#include "support/faults.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <unistd.h>

typedef struct {
    atomic_int operations;
    Fault fault;
    int number;
    const char *_Atomic refused;
    int code;
    const char *_Atomic stalled;
    atomic_bool is_stalled;
} Plan;

static Plan *plan;

void faults_reset(void)
{
    if (!plan)
        plan = mmap(NULL, sizeof *plan, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    memset(plan, 0, sizeof *plan);
}

void faults_arm(Fault fault, int number)
{
    plan->operations = 0;
    plan->fault = fault;
    plan->number = number;
}

int faults_run(void (*script)(void), Fault fault, int number)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* to wait for a killed player's children too */
    faults_arm(fault, number);
    if (fork() == 0) {
        setpgid(0, 0);
        script();
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    const int operations = faults_operations();
    faults_arm(FAULT_NONE, 0);
    return operations;
}

void faults_refuse(const char *function, int code)
{
    plan->code = code;
    plan->refused = function;
}

void faults_stall(const char *function)
{
    plan->stalled = function;
}

int faults_operations(void)
{
    return plan->operations;
}

bool faults_is_stalled(void)
{
    return plan->is_stalled;
}

static bool is_named(const char *name, const char *function)
{
    return name && strcmp(name, function) == 0;
}

/* Sets errno if so. */
static bool fails(const char *function)
{
    if (!plan)
        return false;
    for (; is_named(plan->stalled, function); usleep(1000))
        plan->is_stalled = true;
    const bool is_due = ++plan->operations == plan->number && plan->fault != FAULT_NONE;
    if (is_due && plan->fault == FAULT_KILL)
        kill(0, SIGKILL);
    const bool is_refused = is_named(plan->refused, function);
    if (is_due || is_refused)
        errno = is_refused ? plan->code : ENOSPC;
    return is_due || is_refused;
}

#define WRAP(type, name, parameters)                                                               \
    type real_##name parameters __asm__("__real_" #name);                                          \
    type faulty_##name parameters __asm__("__wrap_" #name);                                        \
    type faulty_##name parameters

WRAP(int, mkdir, (const char *path, mode_t mode))
{
    return fails("mkdir") ? -1 : real_mkdir(path, mode);
}

WRAP(int, rename, (const char *from, const char *to))
{
    return fails("rename") ? -1 : real_rename(from, to);
}

WRAP(int, unlink, (const char *path))
{
    return fails("unlink") ? -1 : real_unlink(path);
}

WRAP(int, fsync, (int fd))
{
    if (fails("fsync"))
        return -1;
    /* Only a power cut could tell, and hundreds of runs must not wait for the disk. */
    return plan && plan->fault != FAULT_NONE ? 0 : real_fsync(fd);
}

WRAP(int, flock, (int fd, int operation))
{
    return fails("flock") ? -1 : real_flock(fd, operation);
}

WRAP(int, fchmod, (int fd, mode_t mode))
{
    return fails("fchmod") ? -1 : real_fchmod(fd, mode);
}

WRAP(FILE *, fopen, (const char *path, const char *mode))
{
    return fails("fopen") ? NULL : real_fopen(path, mode);
}

WRAP(int, open, (const char *path, int flags, ...))
{
    va_list arguments;
    va_start(arguments, flags);
    const mode_t mode = flags & O_CREAT ? va_arg(arguments, mode_t) : 0;
    va_end(arguments);
    return fails("open") ? -1 : real_open(path, flags, mode);
}

/* This is where stdio writes. A disk that fills up takes part of the text. */
WRAP(int, fflush, (FILE * file))
{
    if (!file || file == stdout || !fails("fflush"))
        return real_fflush(file);
    const int code = errno;
    real_fflush(file);
    (void)!ftruncate(fileno(file), ftell(file) / 2);
    errno = code;
    return EOF;
}
