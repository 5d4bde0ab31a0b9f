/* The test programs' main(): chooses tests, runs them side by side, and counts the verdicts.
 *
 * An argument is a file, as in physics.c or rules/physics.c, or any part of a test's name. With
 * none, every test runs. BRICKBIRD_TEST_JOBS says how many run at once, and BRICKBIRD_TEST_TIMES
 * lists those that pass, with their times. */
#include <sched.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "core/geometry.h"
#include "support/harness.h"
#include "support/job.h"

/* A test on a pty waits for its game about ten times as long as it computes. */
enum { JOBS_PER_PROCESSOR = 12, JOBS_MAX = 64 };

static Job *jobs;
static int job_count;

static const char *folder_and_name(const char *path)
{
    const char *const name = strrchr(path, '/');
    const char *const folder = name ? memrchr(path, '/', (size_t)(name - path)) : NULL;
    return folder ? folder + 1 : path;
}

void harness_add(const char *file, const TTest *test, int count)
{
    for (int row = 0; row < count; row++) {
        jobs = memory_grown(jobs, job_count, sizeof *jobs);
        jobs[job_count++] =
            (Job){.file = folder_and_name(file), .test = test, .row = row, .rows = count};
    }
}

static bool is_named(const Job *job, const char *word)
{
    return strcmp(word, job->file) == 0 || strcmp(word, basename(job->file)) == 0 ||
           strstr(job->test->name, word);
}

static void require_a_test_named(const char *word)
{
    for (int i = 0; i < job_count; i++)
        if (is_named(&jobs[i], word))
            return;
    scratch_die("no file is called '%s', and no test has that in its name", word);
}

static bool is_chosen(const Job *job, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (is_named(job, argv[i]))
            return true;
    return argc == 1;
}

static int jobs_at_once(void)
{
    const char *const chosen = getenv("BRICKBIRD_TEST_JOBS");
    if (chosen)
        return max_int((int)strtol(chosen, NULL, 10), 1);
    cpu_set_t processors;
    if (sched_getaffinity(0, sizeof processors, &processors) != 0)
        return JOBS_PER_PROCESSOR;
    return min_int(JOBS_PER_PROCESSOR * CPU_COUNT(&processors), JOBS_MAX);
}

static Verdict finish_any_job(void)
{
    for (pid_t ended; (ended = wait(NULL)) > 0;)
        for (int i = 0; i < job_count; i++)
            if (jobs[i].pid == ended)
                return job_finish(&jobs[i]);
    scratch_die("a test's process has gone missing");
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        require_a_test_named(argv[i]);
    scratch_make_root();

    const int running_max = jobs_at_once();
    int running = 0;
    int tally[VERDICT_COUNT] = {0};
    for (int i = 0; i < job_count; i++) {
        if (!is_chosen(&jobs[i], argc, argv))
            continue;
        if (running == running_max)
            tally[finish_any_job()]++;
        else
            running++;
        job_start(&jobs[i]);
    }
    for (; running > 0; running--)
        tally[finish_any_job()]++;

    printf("%d passed, %d failed, %d skipped\n", tally[VERDICT_PASSED], tally[VERDICT_FAILED],
           tally[VERDICT_SKIPPED]);
    return job_count > 0 && tally[VERDICT_FAILED] == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
