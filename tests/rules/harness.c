/* The test runner itself, on tests/samples.c. */
#include <signal.h>
#include <stdlib.h>

#include "support/harness.h"

static Outcome run_samples(const char *environment, const char *arguments)
{
    return scratch_run(scratch_format(
        "env -u BRICKBIRD_NO_SKIPS -u BRICKBIRD_TEST_JOBS -u BRICKBIRD_TEST_TIMES %s '%s' %s",
        environment, scratch_built("tests/run-samples"), arguments));
}

static const char *last_line(const char *text)
{
    const char *const before = *text ? memrchr(text, '\n', strlen(text) - 1) : NULL;
    return before ? before + 1 : text;
}

static const struct {
    const char *environment, *arguments;
    int status;
    const char *tally, *report;
} RUNS[] = {
    {"", "passes", 0, "1 passed, 0 failed, 0 skipped\n", ""},
    {"", "in_one", 1, "2 passed, 1 failed, 0 skipped\n", ": row != 1\nlast words\n"},
    {"", "crashes", 1, "0 passed, 1 failed, 0 skipped\n", "Received signal 6"},
    {"", "gives_up", 1, "0 passed, 1 failed, 0 skipped\n", "No such file"},
    {"", "skips", 0, "0 passed, 0 failed, 1 skipped\n",
     "SKIP tests/samples.c skips: needs a unicorn\n"},
    {"BRICKBIRD_NO_SKIPS=1", "skips", 1, "0 passed, 1 failed, 0 skipped\n", "a unicorn is missing"},
    {"CK_TIMEOUT_MULTIPLIER=0.001", "hangs", 1, "0 passed, 1 failed, 0 skipped\n", "timeout"},
    {"", "meets", 0, "2 passed, 0 failed, 0 skipped\n", ""},
    {"BRICKBIRD_TEST_JOBS=1", "passes fails crashes skips", 1, "3 passed, 2 failed, 1 skipped\n",
     "FAIL tests/samples.c fails_in_one_row, row 1\n"},
};

TEST_EACH(each_way_for_a_test_to_end_is_counted_and_reported, COUNT_OF(RUNS))
{
    const Outcome outcome = run_samples(RUNS[row].environment, RUNS[row].arguments);
    ck_assert_str_eq(last_line(outcome.out), RUNS[row].tally);
    ck_assert_int_eq(outcome.status, RUNS[row].status);
    EXPECT_WITHIN(outcome.out, RUNS[row].report);
}

TEST(a_word_that_names_no_test_is_an_error)
{
    const Outcome outcome = run_samples("", "passes amples.c");
    EXPECT(outcome.status == 1 && !*outcome.out);
    EXPECT_WITHIN(outcome.err, "'amples.c'");
}

TEST_EACH(a_file_s_name_chooses_its_tests_and_no_others, 2)
{
    const Outcome outcome = scratch_run(scratch_format("BRICKBIRD_TEST_TIMES=1 '%s' %s",
                                                       scratch_built("tests/run-rules"),
                                                       row ? "rules/decoder.c" : "decoder.c"));
    const int chosen = scratch_count(outcome.out, " rules/decoder.c ");
    EXPECT(chosen > 1);
    ck_assert_int_eq(scratch_count(outcome.out, " rules/"), chosen);
}

TEST(a_process_that_a_test_leaves_behind_is_ended)
{
    const Outcome outcome = run_samples("", "leaves");
    EXPECT(outcome.status == 0 && strncmp(outcome.out, "left ", 5) == 0);
    const pid_t left = (pid_t)strtol(outcome.out + 5, NULL, 10);
    EXPECT(left > 0 && kill(left, 0) != 0);
}
