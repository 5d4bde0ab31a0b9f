#include "bench/bench.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

void bench_row(const char *measure, const char *format, ...)
{
    printf("| %s | ", measure);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    puts(" |");
    fflush(stdout);
}

const char *bench_grouped(double number)
{
    long rest = lround(number);
    const char *groups = "";
    for (; rest >= 1000; rest /= 1000)
        groups = scratch_format(",%03ld%s", rest % 1000, groups);
    return scratch_format("%ld%s", rest, groups);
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
    static const char PLAIN_HEAD[] = "| Measure | Measured |\n|---|---|";
    static const struct {
        const char *name, *head;
        void (*run)(void);
    } PARTS[] = {
        {.name = "output", .head = BENCH_OUTPUT_HEAD, .run = bench_output},
        {.name = "cells", .head = PLAIN_HEAD, .run = bench_cells},
        {.name = "latency", .head = PLAIN_HEAD, .run = bench_latency},
        {.name = "links", .head = PLAIN_HEAD, .run = bench_links},
        {.name = "files", .head = PLAIN_HEAD, .run = bench_files},
        {.name = "crowd", .head = PLAIN_HEAD, .run = bench_crowd},
        {.name = "balance", .head = PLAIN_HEAD, .run = bench_balance},
    };
    scratch_make_root();
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        if (!scratch_is_named(PARTS[i].name, argc, argv))
            continue;
        scratch_enter();
        printf("\n%s\n", PARTS[i].head);
        PARTS[i].run();
    }
    return EXIT_SUCCESS;
}
