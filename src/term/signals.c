#include "term/signals.h"

#include <errno.h>
#include <signal.h>
#include <sys/socket.h>

#include "base/memory.h"

static const int ENDING[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
static const int NOTED[] = {SIGWINCH, SIGTSTP, SIGCONT};
static const int CRASHES[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};

static volatile sig_atomic_t pending[NSIG];
static int wake_fds[2] = {-1, -1}; /* to read, and to write */
static void (*crash_hook)(void);

static void note(int number)
{
    const int saved = errno;
    pending[number] = true;
    send(wake_fds[1], "", 1, 0); /* if it is full, the loop has been woken already */
    errno = saved;
}

static void crash(int number)
{
    crash_hook();
    raise(number); /* delivered on return, with the handler gone */
}

static void handle(const int *numbers, int count, void (*handler)(int), unsigned flags)
{
    const struct sigaction action = {.sa_handler = handler, .sa_flags = (int)flags};
    for (int i = 0; i < count; i++)
        sigaction(numbers[i], &action, NULL);
}

int signals_install(void (*on_crash)(void))
{
    crash_hook = on_crash;
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0, wake_fds);
    /* Without SA_RESTART, these also break off a wait for the terminal or for a lock. */
    handle(ENDING, COUNT_OF(ENDING), note, 0);
    handle(NOTED, COUNT_OF(NOTED), note, SA_RESTART);
    handle(CRASHES, COUNT_OF(CRASHES), crash, SA_RESETHAND);
    return wake_fds[0];
}

void signals_acknowledge(void)
{
    char bytes[64];
    recv(wake_fds[0], bytes, sizeof bytes, 0);
}

bool signals_take(int number)
{
    const bool came = pending[number];
    if (came)
        pending[number] = false;
    return came;
}

int signals_ending(void)
{
    for (int i = 0; i < COUNT_OF(ENDING); i++)
        if (pending[ENDING[i]])
            return ENDING[i];
    return 0;
}

void signals_raise_default(int number)
{
    struct sigaction ours;
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    raise(number);
    sigaction(number, &ours, NULL);
}
