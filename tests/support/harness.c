#include "support/harness.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TIMEOUT_SECONDS = 240, FILES_MAX = 32 };

typedef struct {
    int run, failed;
} Tally;

static struct {
    const char *name;
    Suite *suite;
    TCase *tests;
} files[FILES_MAX];
static int file_count;

void harness_add(const char *file, const TTest *test, int count)
{
    const char *const name = strrchr(file, '/') + 1;
    if (file_count == 0 || strcmp(name, files[file_count - 1].name) != 0) {
        TCase *const tests = files[file_count].tests = tcase_create(name);
        tcase_set_timeout(tests, TIMEOUT_SECONDS);
        tcase_add_checked_fixture(tests, scratch_enter, NULL);
        suite_add_tcase(files[file_count].suite = suite_create(name), tests);
        files[file_count++].name = name;
    }
    tcase_add_loop_test(files[file_count - 1].tests, test, 0, count);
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

static Tally run_file(int index)
{
    SRunner *const runner = srunner_create(files[index].suite);
    srunner_run_all(runner, CK_SILENT);
    printf("%-16s", files[index].name);
    srunner_print(runner, CK_NORMAL);
    fflush(stdout);
    return (Tally){srunner_ntests_run(runner), srunner_ntests_failed(runner)};
}

/* Most tests spend their time waiting for a game, so the files run side by side. Arguments name the
 * files to run; with none, all do. */
int main(int argc, char **argv)
{
    scratch_make_root();
    Tally *const tallies = mmap(NULL, sizeof(Tally[FILES_MAX]), PROT_READ | PROT_WRITE,
                                MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    for (int i = 0; i < file_count; i++) {
        if (!scratch_is_named(files[i].name, argc, argv))
            continue;
        tallies[i] = (Tally){1, 1}; /* which stands if the runner itself dies */
        if (fork() == 0) {
            tallies[i] = run_file(i);
            _exit(EXIT_SUCCESS);
        }
    }
    while (wait(NULL) > 0)
        continue;
    Tally total = {0};
    for (int i = 0; i < file_count; i++)
        total = (Tally){total.run + tallies[i].run, total.failed + tallies[i].failed};
    printf("%d passed, %d failed\n", total.run - total.failed, total.failed);
    return total.run > 0 && total.failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
