/* One test, or one row of a TEST_EACH, run through libcheck in processes of its own. */
#ifndef SUPPORT_JOB_H
#define SUPPORT_JOB_H

#include <check.h>
#include <sys/types.h>

enum { JOB_MESSAGE_BYTES = 4096 };

typedef enum { VERDICT_PASSED, VERDICT_FAILED, VERDICT_SKIPPED, VERDICT_COUNT } Verdict;

typedef struct {
    Verdict verdict;
    char message[JOB_MESSAGE_BYTES]; /* why it failed or was skipped */
} JobResult;

typedef struct {
    const char *file; /* with its folder, as in "rules/physics.c" */
    const TTest *test;
    int row, rows;

    /* From job_start() to job_finish(): */
    pid_t pid;
    double started;
    int output;        /* a memory file with all that the test prints */
    JobResult *result; /* shared with the job's processes */
} Job;

void job_start(Job *job);
/* Once its process has been waited for: prints whatever there is to say about it, in one piece. */
Verdict job_finish(Job *job);

/* For the test itself: ends it as skipped. */
__attribute__((noreturn)) void job_skip(const char *reason);

#endif
