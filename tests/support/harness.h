/* libcheck, with tests that register themselves. Each runs in a process and a home of its own. */
#ifndef SUPPORT_HARNESS_H
#define SUPPORT_HARNESS_H

#include <check.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "support/scratch.h"

void harness_add(const char *file, const TTest *test, int count);

/* Runs `count` times, with `row` from 0. */
#define TEST_EACH(name, count)                                                                     \
    static void name##_body(int row);                                                              \
    START_TEST(name)                                                                               \
    {                                                                                              \
        name##_body(_i);                                                                           \
    }                                                                                              \
    END_TEST                                                                                       \
    __attribute__((constructor)) static void name##_register(void)                                 \
    {                                                                                              \
        harness_add(__FILE__, name, count);                                                        \
    }                                                                                              \
    static void name##_body(__attribute__((unused)) int row)

#define TEST(name) TEST_EACH(name, 1)

/* Unlike ck_assert(), these write nothing when they pass, so they can run a million times. */
#define EXPECT(condition) harness_expect(condition, __FILE__, __LINE__, #condition)
#define EXPECT_NEAR(value, wanted) ck_assert_double_eq_tol(value, wanted, 1e-6)
#define EXPECT_WITHIN(text, wanted) harness_expect_within(text, wanted, __FILE__, __LINE__)

__attribute__((noreturn)) void harness_fail(const char *file, int line, const char *message);
void harness_expect_within(const char *text, const char *wanted, const char *file, int line);

static inline void harness_expect(bool holds, const char *file, int line, const char *condition)
{
    if (!holds)
        harness_fail(file, line, condition);
}

/* Skips the test unless what it needs is there. With BRICKBIRD_NO_SKIPS set, it fails instead. */
void harness_require(bool present, const char *what);

/* Compiles a locale and makes it the player's, or skips the test. */
void harness_use_locale(const char *language, const char *encoding);

#endif
