#include "support/harness.h"

#include <stdlib.h>

#include "base/text.h"
#include "support/job.h"

void harness_fail(const char *file, int line, const char *message)
{
    /* What ck_abort_msg() calls, but with the test's place and not this one. libcheck cannot carry
     * a much longer message. */
    _ck_assert_failed(file, line, "Failed", "%.3500s", message);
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
    job_skip(scratch_format("needs %s", what));
}

void harness_use_locale(const char *language, const char *encoding)
{
    const char *const name = scratch_format("%s.%s", language, encoding);
    harness_require(
        scratch_run(scratch_format("localedef -i %s -f %s ./%s", language, encoding, name))
                .status == 0,
        "locales");
    const char *const home = getenv("HOME");
    ck_assert(home && setenv("LOCPATH", home, true) == 0);
    setenv("LANG", name, true);
    text_init();
}
