#include "support/harness.h"

#include <stdio.h>
#include <stdlib.h>

enum { TIMEOUT_SECONDS = 180 };

static Suite *suite;

/* Each file is a test case, so CK_RUN_CASE=flappy.c runs that file alone. */
void harness_add(const char *file, const TTest *test, int count)
{
    static TCase *current;
    static const char *current_file;
    if (!suite)
        suite = suite_create("brickbird");
    if (!current_file || strcmp(file, current_file) != 0) {
        current_file = file;
        current = tcase_create(strrchr(file, '/') + 1);
        tcase_set_timeout(current, TIMEOUT_SECONDS);
        tcase_add_checked_fixture(current, scratch_enter, NULL);
        suite_add_tcase(suite, current);
    }
    tcase_add_loop_test(current, test, 0, count);
}

void harness_fail(const char *file, int line, const char *message)
{
    ck_abort_msg("%s:%d: %.3500s", strrchr(file, '/') + 1, line, message);
    abort();
}

void harness_expect_within(const char *text, const char *wanted, const char *file, int line)
{
    if (!strstr(text, wanted))
        harness_fail(file, line, scratch_format("no \"%s\" in:\n%s", wanted, text));
}

void harness_require(bool present, const char *what)
{
    if (present)
        return;
    ck_assert_msg(!getenv("BRICKBIRD_NO_SKIPS"), "%s is missing", what);
    fprintf(stderr, "SKIP: %s needs %s\n", tcase_name(), what);
    exit(EXIT_SUCCESS);
}

int main(void)
{
    scratch_make_root();
    SRunner *const runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
