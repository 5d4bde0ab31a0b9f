#include "support/headless.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/command_line.h"
#include "cli/launch.h"
#include "draw/cell.h"
#include "term/tty.h"

enum { WORDS_MAX = 16 };

bool headless_is_running(const Headless *headless)
{
    return headless->app.screens.top != NULL;
}

static void paint(Headless *headless)
{
    if (headless_is_running(headless))
        headless->client.paint(&headless->app, &headless->canvas);
}

void headless_resize(Headless *headless, int columns, int rows)
{
    canvas_free(&headless->canvas);
    headless->canvas = canvas_new(columns, rows, headless->client.look(&headless->app));
    paint(headless);
}

static Headless *try_start_at(const char *arguments, double now, Error *error)
{
    char **const words = scratch_zeroed(WORDS_MAX * sizeof *words);
    char *const line = scratch_zeroed(strlen(arguments) + 16);
    sprintf(line, "brickbird %s", arguments);
    int count = 0;
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " "))
        words[count++] = word;

    Headless *const headless = scratch_zeroed(sizeof *headless);
    Arguments parsed;

    if (!command_line_parse(count, words, &parsed, error))
        return NULL;
    launch_init_app(&headless->app, &parsed, true);
    headless->app.terminal.type = (TerminalType){.depth = DEPTH_256, .has_blocks = true};
    headless->now = headless->app.now = now;
    if (launch_open_screens(&headless->app, &parsed, error) != EXIT_SUCCESS)
        return NULL;
    headless->client = client_of(&headless->app);
    headless_resize(headless, 80, 24);
    return headless;
}

Headless *headless_try_start(const char *arguments, Error *error)
{
    return try_start_at(arguments, tty_now(), error);
}

Headless *headless_start(const char *arguments)
{
    return headless_start_at(arguments, tty_now());
}

Headless *headless_start_at(const char *arguments, double now)
{
    Error error;
    Headless *const headless = try_start_at(arguments, now, &error);
    if (!headless)
        scratch_die("%s", error.message);
    return headless;
}

void headless_stop(Headless *headless)
{
    headless->client.finish(&headless->app);
}

void headless_await_saves(Headless *headless)
{
    /* Only a save that is under way asks to be tended again at a time that moves with the clock. */
    for (;;) {
        const double next = headless->client.tend(&headless->app, headless->now).next_time;
        headless->now += 1e-7;
        if (headless->client.tend(&headless->app, headless->now).next_time == next)
            return;
        usleep(500);
    }
}

static void take(Headless *headless, const Input *input)
{
    if (headless_is_running(headless))
        headless->client.input(&headless->app, input);
}

static void tick(Headless *headless)
{
    Input input;
    headless->now += TICK_SECONDS;
    if (decoder_expire(&headless->decoder, headless->now, &input))
        take(headless, &input);
    if (headless->client.state(&headless->app) == CLIENT_MOVING)
        headless->client.tick(&headless->app, headless->now);
    headless->client.tend(&headless->app, headless->now);
}

void headless_pass(Headless *headless, double seconds)
{
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++)
        tick(headless);
}

static void feed(Headless *headless, const char *keys, bool takes_time)
{
    Input inputs[DECODER_INPUTS_MAX];
    for (; *keys; keys++) {
        const int count =
            decoder_feed(&headless->decoder, (unsigned char)*keys, headless->now, inputs);
        for (int i = 0; i < count; i++) {
            paint(headless);
            take(headless, &inputs[i]);
            if (takes_time)
                tick(headless);
        }
    }
}

void headless_type(Headless *headless, const char *keys)
{
    feed(headless, keys, false);
}

Headless *headless_press(Headless *headless, const char *keys)
{
    feed(headless, keys, true);
    while (!isinf(decoder_deadline(&headless->decoder)))
        tick(headless);
    return headless;
}

const char *headless_screen(Headless *headless)
{
    static char text[1 << 18];
    const Canvas *const canvas = &headless->canvas;
    char *end = text;
    paint(headless);
    for (int row = 0; headless_is_running(headless) && row < canvas->rows; row++) {
        for (int column = 0; column < canvas->columns; column++) {
            const wchar_t glyph = cell_at(canvas, column, row).glyph;
            if (glyph >= L' ' && glyph <= L'~')
                *end++ = (char)glyph;
            else if (glyph > L'~')
                end += wctomb(end, glyph);
        }
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}

Headless *headless_await(Headless *headless, const char *text)
{
    for (int i = 0; i < 600 && !strstr(headless_screen(headless), text); i++)
        headless_pass(headless, 0.1);
    return headless;
}
