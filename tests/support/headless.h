/* The whole program but for its terminal, in simulated time: keys go in through the decoder, and
 * the picture comes out as text. Files are real. */
#ifndef SUPPORT_HEADLESS_H
#define SUPPORT_HEADLESS_H

#include "support/harness.h"
#include "term/decoder.h"
#include "ui/client.h"

typedef struct {
    App app;
    LoopClient client;
    Decoder decoder;
    Canvas canvas;
    double now;
} Headless;

/* `arguments` are separated by spaces. The window is 80x24. */
Headless *headless_start(const char *arguments);
/* As Ctrl-C. */
void headless_stop(Headless *headless);
bool headless_is_running(const Headless *headless);

void headless_resize(Headless *headless, int columns, int rows);
/* Each key takes a tick. */
void headless_press(Headless *headless, const char *keys);
void headless_pass(Headless *headless, double seconds);
/* Lets the saves that have begun in the background finish, with next to no time passing in the
 * game. */
void headless_await_saves(Headless *headless);
/* Lets up to a minute pass until the text shows, and returns whether it does. */
bool headless_await(Headless *headless, const char *text);
/* It lasts until the next call. */
const char *headless_screen(Headless *headless);

#define SHOWS(headless, text) EXPECT_WITHIN(headless_screen(headless), text)
#define LACKS(headless, text) EXPECT(!strstr(headless_screen(headless), text))
#define PASS_UNTIL_SHOWN(headless, text) (headless_await(headless, text), SHOWS(headless, text))
#define PRESS_TO_SHOW(headless, keys, text) (headless_press(headless, keys), SHOWS(headless, text))

#endif
