#include "bench/bench.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

void bench_row(const char *measure, const char *aim, const char *format, ...)
{
    printf("| %-52s | %-18s | ", measure, aim);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    puts(" |");
    fflush(stdout);
}

static int ascending(const void *first, const void *second)
{
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

double bench_percentile(double *samples, int count, double share)
{
    qsort(samples, (size_t)count, sizeof *samples, ascending);
    return samples[(int)(share * (count - 1) + 0.5)];
}

Session *bench_start(const char *command, TerminalKind kind, const char *awaited)
{
    Session *const session = session_start(command, kind);
    if (!session_await(session, awaited, true))
        scratch_die("%s did not show \"%s\":\n%s", command, awaited, session_screen(session));
    return session;
}

double bench_cpu_seconds(const Session *session)
{
    return session_statistic(session, "schedstat", "") * 1e-9;
}

/* Arguments name the parts to run; with none, all do. */
int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } PARTS[] = {{"output", bench_output}, {"latency", bench_latency}, {"links", bench_links},
                 {"files", bench_files},   {"crowd", bench_crowd},     {"balance", bench_balance}};
    scratch_make_root();
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        if (!scratch_is_named(PARTS[i].name, argc, argv))
            continue;
        scratch_enter();
        putchar('\n');
        bench_row(PARTS[i].name, "Target (goal)", "Measured");
        puts("|---|---|---|");
        PARTS[i].run();
    }
    return EXIT_SUCCESS;
}
