/* What a changed cell costs in 24-bit colour, from surface_put() to the frame's bytes. */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "bench/bench.h"
#include "support/process.h"
#include "term/surface.h"
#include "term/tty.h"

enum { FRAMES = 301 };

typedef struct {
    Size screen, patch;
    int gap; /* columns from one changed cell to the next */
} Change;

/* Nearly every cell of every frame has a pair that has not been seen. */
static void put_gradient(Surface *surface, Change change, int frame)
{
    const int left = frame % (change.screen.columns - (change.patch.columns - 1) * change.gap);
    const int top = frame % (change.screen.rows - change.patch.rows + 1);
    for (int y = 0; y < change.patch.rows; y++)
        for (int x = 0; x < change.patch.columns; x++) {
            const uint32_t ground = (uint32_t)(frame << 16 | 2 * y << 8 | x) & 0xffffff;
            surface_put(surface, left + x * change.gap, top + y,
                        (Cell){.glyph = L'▄', .text = ground | 0x100, .ground = ground});
        }
}

static void measure(Change change)
{
    TerminalType type;
    Error error;
    setlocale(LC_CTYPE, "C.UTF-8");
    setenv("TERM", "xterm-256color", true);
    Surface *const surface = surface_open(&type, &error);
    if (!surface)
        scratch_die("%s", error.message);
    surface_restart(surface, change.screen, DEPTH_RGB, (Cell){.glyph = L' '}, "");
    const Change whole = {.screen = change.screen, .patch = change.screen, .gap = 1};
    double seconds[FRAMES];
    size_t length = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        const double start = tty_now();
        put_gradient(surface, frame == 0 ? whole : change, frame);
        surface_finish(surface, 0, &length);
        seconds[frame] = tty_now() - start;
    }
    const int cells = change.patch.columns * change.patch.rows;
    const double median = 1e6 * bench_percentile(seconds, FRAMES, 0.5);
    bench_row(scratch_format("%dx%d, %s cells%s", change.screen.columns, change.screen.rows,
                             bench_grouped(cells), change.gap > 1 ? " apart" : ""),
              "%s µs a frame; %.2f µs and %zu B a cell; %.1f MB", bench_grouped(median),
              median / cells, length / (size_t)cells,
              process_statistic(getpid(), "status", "VmHWM:") / 1024);
}

void bench_cells(void)
{
    static const Change CHANGES[] = {{{80, 24}, {20, 5}, 1},
                                     {{80, 24}, {5, 20}, 15},
                                     {{80, 24}, {80, 24}, 1},
                                     {{400, 100}, {20, 5}, 1},
                                     {{400, 100}, {400, 100}, 1}};
    fflush(stdout);
    /* Each has a process, and so a peak of memory, of its own. */
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        if (fork() == 0) {
            measure(CHANGES[i]);
            _exit(EXIT_SUCCESS);
        }
        wait(NULL);
    }
}
