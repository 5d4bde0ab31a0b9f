#include "support/job.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "support/process.h"
#include "support/scratch.h"
#include "term/tty.h"

enum { TIMEOUT_SECONDS = 240 };

/* In a job's processes, that job's result. */
static JobResult *own_result;

static void set_result(JobResult *result, Verdict verdict, const char *message)
{
    result->verdict = verdict;
    snprintf(result->message, sizeof result->message, "%s", message);
}

void job_skip(const char *reason)
{
    set_result(own_result, VERDICT_SKIPPED, reason);
    exit(EXIT_SUCCESS);
}

static void take_result(TestResult *found)
{
    /* To libcheck, a test that has skipped itself has passed. */
    if (tr_rtype(found) == CK_PASS) {
        if (own_result->verdict != VERDICT_SKIPPED)
            set_result(own_result, VERDICT_PASSED, "");
        return;
    }
    /* After a crash, all that libcheck knows is the last check that passed. */
    set_result(own_result, VERDICT_FAILED,
               scratch_format("%s%s:%d: %s", tr_rtype(found) == CK_ERROR ? "after " : "",
                              tr_lfile(found) ? tr_lfile(found) : "?", tr_lno(found),
                              tr_msg(found)));
}

/* libcheck forks the test from here, so this process outlives it and can clear up after it. */
static void supervise(const Job *job)
{
    own_result = job->result;
    dup2(job->output, STDOUT_FILENO);
    dup2(job->output, STDERR_FILENO);
    process_adopt_orphans();

    TCase *const tests = tcase_create(job->test->name);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, scratch_enter, NULL);
    tcase_add_loop_test(tests, job->test, job->row, job->row + 1);
    Suite *const suite = suite_create(job->file);
    suite_add_tcase(suite, tests);
    SRunner *const runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);

    process_end_descendants();
    if (srunner_ntests_run(runner) == 1) {
        TestResult **const results = srunner_results(runner);
        take_result(results[0]);
        free(results);
    }
}

void job_start(Job *job)
{
    job->started = tty_now();
    job->output = memfd_create("output", MFD_CLOEXEC);
    job->result =
        mmap(NULL, sizeof *job->result, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (job->output < 0 || job->result == MAP_FAILED)
        scratch_die("no memory for %s", job->test->name);
    set_result(job->result, VERDICT_FAILED, "libcheck gave no result");

    fflush(NULL);
    job->pid = fork();
    if (job->pid < 0)
        scratch_die("no process for %s", job->test->name);
    if (job->pid == 0) {
        supervise(job);
        _exit(EXIT_SUCCESS);
    }
}

static void print_name(const Job *job, const char *word)
{
    printf("%s %s %s", word, job->file, job->test->name);
    if (job->rows > 1)
        printf(", row %d", job->row);
}

static void print_output(const Job *job)
{
    char bytes[4096];
    lseek(job->output, 0, SEEK_SET);
    char last = '\n';
    for (ssize_t length; (length = read(job->output, bytes, sizeof bytes)) > 0;) {
        fwrite(bytes, 1, (size_t)length, stdout);
        last = bytes[length - 1];
    }
    if (last != '\n')
        putchar('\n');
}

Verdict job_finish(Job *job)
{
    const Verdict verdict = job->result->verdict;
    if (verdict == VERDICT_FAILED) {
        print_name(job, "FAIL");
        printf("\n%s\n", job->result->message);
    } else if (verdict == VERDICT_SKIPPED) {
        print_name(job, "SKIP");
        printf(": %s\n", job->result->message);
    } else if (getenv("BRICKBIRD_TEST_TIMES")) {
        print_name(job, "PASS");
        printf(": %.2f s\n", tty_now() - job->started);
    }
    print_output(job);
    fflush(stdout);

    close(job->output);
    munmap(job->result, sizeof *job->result);
    job->pid = 0;
    return verdict;
}
