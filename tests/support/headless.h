/* The whole program but for its terminal, in simulated time: keys go in through the decoder, and
 * the picture comes out as text. Files are real. */
#ifndef SUPPORT_HEADLESS_H
#define SUPPORT_HEADLESS_H

#include "support/harness.h"
#include "support/props.h"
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
Headless *headless_start_at(const char *arguments, double now);
/* The same, but NULL if the program would refuse to start. */
Headless *headless_try_start(const char *arguments, Error *error);
/* As Ctrl-C. */
void headless_stop(Headless *headless);
bool headless_is_running(const Headless *headless);

void headless_resize(Headless *headless, int columns, int rows);
/* Each key takes a tick. */
Headless *headless_press(Headless *headless, const char *keys);
/* No time passes. */
void headless_type(Headless *headless, const char *keys);
void headless_pass(Headless *headless, double seconds);
/* Lets the saves that have begun in the background finish, with next to no time passing in the
 * game. */
void headless_await_saves(Headless *headless);
/* Lets up to a minute pass until the text shows. */
Headless *headless_await(Headless *headless, const char *text);
/* It lasts until the next call. */
const char *headless_screen(Headless *headless);

#define SHOWS(headless, text) EXPECT_WITHIN(headless_screen(headless), text)
#define LACKS(headless, text) EXPECT(!strstr(headless_screen(headless), text))
#define PASS_UNTIL_SHOWN(headless, text) SHOWS(headless_await(headless, text), text)
#define PRESS_TO_SHOW(headless, keys, text) SHOWS(headless_press(headless, keys), text)

#endif
