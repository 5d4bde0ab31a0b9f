#include "store/autosave.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* How often to look whether the child has finished. */
static const double POLL_SECONDS = 0.1;

void autosave_request(Autosave *autosave, double due)
{
    autosave->due = autosave->is_wanted ? fmin(autosave->due, due) : due;
    autosave->is_wanted = true;
}

static void save_as_child(const Autosave *autosave, int report)
{
    /* A hang-up or Ctrl-Z reaches the whole process group, and must not break off the save. */
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    Error error = {0};
    if (autosave->save(autosave->subject, &error))
        *error.message = '\0';
    _exit(write(report, &error, sizeof error) < 0);
}

static bool start_child(Autosave *autosave)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    const pid_t child = fork();
    if (child == 0)
        save_as_child(autosave, ends[1]);
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        return false;
    }
    autosave->child = child;
    autosave->report = ends[0];
    return true;
}

/* Waits for it. */
static bool collect_child(Autosave *autosave, Error *error)
{
    error_set(error, "cannot save: the process that was saving was killed");
    while (read(autosave->report, error, sizeof *error) < 0 && errno == EINTR)
        continue;
    while (waitpid(autosave->child, NULL, 0) < 0 && errno == EINTR)
        continue;
    close(autosave->report);
    autosave->child = 0;
    return !*error->message;
}

static bool has_reported(const Autosave *autosave)
{
    return poll(&(struct pollfd){.fd = autosave->report, .events = POLLIN}, 1, 0) > 0;
}

bool autosave_tend(Autosave *autosave, double now, Error *error)
{
    if (autosave->child && has_reported(autosave) && !collect_child(autosave, error))
        return false;
    if (autosave->child || !autosave->is_wanted || now < autosave->due)
        return true;
    autosave->is_wanted = false;
    /* Past the limit on processes, a hitch is better than no save. */
    return start_child(autosave) || autosave->save(autosave->subject, error);
}

double autosave_next_time(const Autosave *autosave, double now)
{
    if (autosave->child)
        return now + POLL_SECONDS;
    return autosave->is_wanted ? autosave->due : HUGE_VAL;
}

void autosave_stop(Autosave *autosave)
{
    Error superseded;
    if (autosave->child)
        collect_child(autosave, &superseded);
    autosave->is_wanted = false;
}
