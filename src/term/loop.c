#include "term/loop.h"

#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include "core/command.h"
#include "core/geometry.h"
#include "term/decoder.h"
#include "term/link.h"
#include "term/signals.h"
#include "term/tick_clock.h"
#include "term/tty.h"

enum { WATCH_INPUT, WATCH_TIMER, WATCH_SIGNALS, WATCH_COUNT };
enum {
    BYTES_PER_TURN_MAX = 256, /* so that a flood of input cannot hold up the ticks */
    CATCH_UP_TICKS = 5,
    LARGE_FRAME_BYTES = 2000,
};

typedef struct {
    const LoopClient *client;
    Display *display;
    struct pollfd watched[WATCH_COUNT];
    int columns, rows;
    Decoder decoder;
    Link link;
    TickClock tick_clock;
    bool timer_running;
    double now, last_input;
    bool frame_wanted, tick_wanted;
} Loop;

static struct timespec timespec_of(double seconds)
{
    return (struct timespec){(time_t)seconds, (long)((seconds - floor(seconds)) * 1e9)};
}

static void set_timer(Loop *loop, bool running)
{
    if (running == loop->timer_running)
        return;
    loop->timer_running = running;
    loop->tick_clock = (TickClock){.began = loop->now};
    const double period = 1.0 / loop->client->frames_per_second;
    struct itimerspec timer = {0};
    if (running)
        timer = (struct itimerspec){timespec_of(period), timespec_of(loop->now + period)};
    timerfd_settime(loop->watched[WATCH_TIMER].fd, TFD_TIMER_ABSTIME, &timer, NULL);
}

static void follow_client(Loop *loop)
{
    set_timer(loop, loop->client->state(loop->client->context) == CLIENT_MOVING);
}

static void redraw_all(Loop *loop)
{
    if (tty_size(&loop->columns, &loop->rows)) {
        loop->columns = min_int(loop->columns, DISPLAY_COLUMNS_MAX);
        loop->rows = min_int(loop->rows, DISPLAY_ROWS_MAX);
    }
    display_forget(loop->display);
    loop->frame_wanted = true;
}

static void expect_replies(const Loop *loop)
{
    tty_expect_replies(loop->link.count, link_drain_seconds(&loop->link));
}

static void send(const char *bytes, size_t length)
{
    if (!tty_write(bytes, length) && !signals_ending())
        raise(SIGHUP);
}

static void send_lone_query(Loop *loop)
{
    if (loop->client->facts->type.is_ansi && link_send_lone_query(&loop->link, loop->now)) {
        expect_replies(loop);
        send(TTY_STATUS_QUERY, strlen(TTY_STATUS_QUERY));
    }
}

static void send_frame(Loop *loop)
{
    const LoopClient *const client = loop->client;
    const Look look = client->look(client->context);
    client->paint(client->context, display_canvas(loop->display, loop->columns, loop->rows, look));
    loop->frame_wanted = false;

    size_t length = 0;
    char *const frame = display_render(loop->display, &length);
    if (length == 0)
        return;
    char *end = frame + length;
    if (client->facts->type.is_ansi) {
        /* A large frame arrives in pieces. This asks the terminal to show it only when whole. */
        if (length > LARGE_FRAME_BYTES && !loop->link.lean) {
            static const char BEGIN[] = "\033[?2026h";
            memmove(frame + strlen(BEGIN), frame, length);
            memcpy(frame, BEGIN, sizeof BEGIN - 1);
            end = stpcpy(end + strlen(BEGIN), "\033[?2026l");
        }
        if (link_send_frame(&loop->link, length, tty_now()))
            end = stpcpy(end, TTY_STATUS_QUERY);
        expect_replies(loop);
    }
    send(frame, (size_t)(end - frame));
}

/* Gives the terminal back, stops if `stop` says so, and takes it again. */
static void step_out(Loop *loop, bool stop)
{
    loop->client->interrupt(loop->client->context);
    tty_leave();
    if (stop)
        signals_raise_default(SIGTSTP);
    tty_enter(&loop->client->facts->type);
    signals_take(SIGCONT);
    loop->now = loop->last_input = tty_now();
    loop->decoder = (Decoder){0};
    link_forget_queries(&loop->link);
    expect_replies(loop);
    set_timer(loop, false);
    redraw_all(loop);
}

static void answer_signals(Loop *loop)
{
    signals_acknowledge();
    if (signals_take(SIGWINCH))
        redraw_all(loop);
    if (signals_take(SIGTSTP) && loop->client->may_suspend)
        step_out(loop, true);
    else if (signals_take(SIGCONT)) /* after SIGSTOP, the shell may have had the terminal */
        step_out(loop, false);
}

/* Returns whether the key was one of those that work on every screen. */
static bool answer_control_key(Loop *loop, int key)
{
    if (key == 'c' || key == '\\')
        raise(key == 'c' || !loop->client->may_suspend ? SIGINT : SIGQUIT);
    else if (key == 'z' && loop->client->may_suspend)
        kill(0, SIGTSTP); /* the whole job, as the terminal driver would */
    else if (key == 'l')
        redraw_all(loop);
    else
        return false;
    return true;
}

static void answer_input(Loop *loop, const Input *input)
{
    const LoopClient *const client = loop->client;
    TerminalFacts *const facts = client->facts;
    if (input->kind == INPUT_STATUS_REPLY) {
        link_replied(&loop->link, loop->now);
        expect_replies(loop);
        facts->slow_link = loop->link.lean;
        facts->lag_ticks = loop->link.lag_ticks;
    } else if (input->kind == INPUT_KITTY_REPLY) {
        tty_report_releases();
        facts->reports_releases = loop->frame_wanted = true;
    } else if (!signals_ending() && client->state(client->context) != CLIENT_FINISHED &&
               !(input->kind == INPUT_CONTROL_KEY && answer_control_key(loop, input->key))) {
        loop->last_input = loop->now;
        const Reaction reaction = client->input(client->context, input);
        loop->frame_wanted |= reaction == REACT_REDRAW;
        loop->tick_wanted |= reaction == REACT_TICK_NOW;
    }
}

static void read_input(Loop *loop)
{
    Input inputs[DECODER_INPUTS_MAX];
    const short happened = loop->watched[WATCH_INPUT].revents;
    if (happened & (POLLHUP | POLLERR | POLLNVAL)) {
        raise(SIGHUP); /* it does not always come by itself */
        return;
    }
    int byte = 0;
    for (int i = 0;
         happened && i < BYTES_PER_TURN_MAX && (byte = display_read_byte(loop->display)) >= 0;
         i++) {
        const int count = decoder_feed(&loop->decoder, (unsigned char)byte, loop->now, inputs);
        for (int j = 0; j < count; j++)
            answer_input(loop, &inputs[j]);
    }
    if (decoder_expire(&loop->decoder, loop->now, inputs))
        answer_input(loop, inputs);
}

static void tick(Loop *loop)
{
    loop->client->tick(loop->client->context, fmin(tick_clock_time(&loop->tick_clock), loop->now));
    loop->frame_wanted = true;
    loop->tick_wanted = false;
}

static void run_due_ticks(Loop *loop)
{
    uint64_t expirations = 0;
    if (!loop->watched[WATCH_TIMER].revents ||
        read(loop->watched[WATCH_TIMER].fd, &expirations, sizeof expirations) < 0)
        return;
    const int backlog_max = TICKS_PER_SECOND / loop->client->frames_per_second + CATCH_UP_TICKS;
    while (loop->timer_running && tick_clock_take(&loop->tick_clock, loop->now, backlog_max))
        tick(loop);
}

static void sleep_until(Loop *loop, double deadline)
{
    deadline = fmin(fmin(deadline, decoder_deadline(&loop->decoder)),
                    loop->last_input + loop->client->idle_seconds_max);
    const struct timespec timeout =
        timespec_of(isinf(deadline) ? 0 : fmax(deadline - tty_now(), 0));
    if (ppoll(loop->watched, WATCH_COUNT, isinf(deadline) ? NULL : &timeout, NULL) < 0)
        for (int i = 0; i < WATCH_COUNT; i++)
            loop->watched[i].revents = 0;
    loop->now = tty_now();
}

/* Sends a frame if one is wanted and may go. Returns when to try again, if one must wait. */
static double offer_frame(Loop *loop)
{
    send_lone_query(loop);
    if (!loop->frame_wanted)
        return HUGE_VAL;
    const double ready = link_ready_at(&loop->link, loop->now);
    if (ready > loop->now)
        return ready;
    send_frame(loop);
    return HUGE_VAL;
}

static LoopEnd turn_until_done(Loop *loop)
{
    const LoopClient *const client = loop->client;
    while (!signals_ending() && client->state(client->context) != CLIENT_FINISHED) {
        if (loop->now - loop->last_input >= client->idle_seconds_max)
            return LOOP_IDLED_OUT;
        follow_client(loop);
        if (loop->tick_wanted && loop->timer_running &&
            tick_clock_borrow(&loop->tick_clock, loop->now)) {
            tick(loop);
            continue; /* that tick may have been the client's last */
        }
        const double retry = offer_frame(loop);
        follow_client(loop); /* a new size can start or stop it */
        const Tending tending = client->tend(client->context, loop->now);
loop->frame_wanted |= tending.redraws;
sleep_until(loop, tending.redraws ? loop->now : fmin(retry, tending.next_time));

        /* A signal first: after a stop, the ticks that were missed must not be played. */
        if (loop->watched[WATCH_SIGNALS].revents) {
            answer_signals(loop);
            continue;
        }
        read_input(loop);
        run_due_ticks(loop);
    }
    return LOOP_FINISHED;
}

LoopEnd loop_run(const LoopClient *client, Error *error)
{
    if (!tty_is_present()) {
        error_set(error, "this needs a terminal; over SSH, use ssh -t");
        return LOOP_UNUSABLE_TERMINAL;
    }
    const int signal_fd = signals_install(tty_leave);
    Loop loop = {.client = client, .columns = 80, .rows = 24};
    loop.display = display_open(&client->facts->type, error);
    if (!loop.display)
        return LOOP_UNUSABLE_TERMINAL;

    const int timer_fd = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK);
    loop.watched[WATCH_INPUT] = (struct pollfd){.fd = STDIN_FILENO, .events = POLLIN};
    loop.watched[WATCH_TIMER] = (struct pollfd){.fd = timer_fd, .events = POLLIN};
    loop.watched[WATCH_SIGNALS] = (struct pollfd){.fd = signal_fd, .events = POLLIN};
    tty_enter(&client->facts->type);
    loop.now = loop.last_input = tty_now();
    loop.link = link_new(getenv("SSH_TTY") != NULL && client->facts->type.is_ansi, loop.now);
    redraw_all(&loop);

    const LoopEnd end = turn_until_done(&loop);
    client->finish(client->context);
    tty_leave();
    display_close(loop.display);
    close(timer_fd);
    return end;
}
