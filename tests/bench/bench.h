/* `make bench`. docs/performance.md gives the method. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "support/scratch.h"
#include "support/session.h"

/* Prints a row of a Markdown table. The format gives the cells after the first, with " | " between.
 */
__attribute__((format(printf, 2, 3))) void bench_row(const char *measure, const char *format, ...);
/* Sorts the samples. */
double bench_percentile(double *samples, int count, double share);
/* Starts a command, and waits for a text to show. */
Session *bench_start(const char *command, TerminalKind kind, const char *awaited);
double bench_cpu_seconds(const Session *session);

/* A whole number with commas between its thousands. */
const char *bench_grouped(double number);

extern const char BENCH_OUTPUT_HEAD[];
void bench_output(void);
void bench_cells(void);
void bench_latency(void);
void bench_links(void);
void bench_files(void);
void bench_crowd(void);
void bench_balance(void);

#endif
