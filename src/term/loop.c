#include "term/loop.h"

#include <assert.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include "core/command.h"
#include "term/decoder.h"
#include "term/frames.h"
#include "term/output.h"
#include "term/pace.h"
#include "term/rate_limit.h"
#include "term/signals.h"
#include "term/tick_clock.h"
#include "term/tty.h"

enum { WATCH_INPUT, WATCH_OUTPUT, WATCH_TIMER, WATCH_SIGNALS, WATCH_COUNT };
enum {
    BYTES_PER_TURN_MAX = 256,              /* so that a flood of input cannot hold up the ticks */
    CATCH_UP_TICKS = TICKS_PER_SECOND / 4, /* a longer hold-up is not played unseen */
};

static const double INPUT_BURST_SECONDS = 1;
/* Repeats that were read further apart would pass for taps. */
static const double REPEAT_WAIT_SECONDS_MAX = 0.07;

typedef struct {
    const LoopClient *client;
    Display *display;
    struct pollfd watched[WATCH_COUNT];
    Decoder decoder;
    RateLimit input_limit;
    Frames frames;
    TickClock tick_clock;
    Pace pace;
    bool timer_running;
    double timer_due;
    double now, last_input;
    double slept;       /* when the last sleep began */
    double last_repeat; /* of a held key: one that changed nothing */
    bool tick_wanted;
} Loop;

static struct timespec timespec_of(double seconds)
{
    return (struct timespec){(time_t)seconds, (long)((seconds - floor(seconds)) * 1e9)};
}

/* It rings as a tick falls due, or motion would be uneven. Setting it also takes back a ring. */
static void set_timer(Loop *loop)
{
    struct itimerspec timer = {0};
    if (loop->timer_running) {
        loop->timer_due = tick_clock_nearest(&loop->tick_clock, loop->pace.next_frame);
        timer = (struct itimerspec){.it_value = timespec_of(loop->timer_due),
                                    .it_interval = timespec_of(pace_period(&loop->pace))};
    }
    timerfd_settime(loop->watched[WATCH_TIMER].fd, TFD_TIMER_ABSTIME, &timer, NULL);
}

static void run_timer(Loop *loop, bool running)
{
    if (running == loop->timer_running)
        return;
    loop->timer_running = running;
    loop->tick_clock = (TickClock){.began = loop->now};
    pace_start(&loop->pace, loop->now);
    set_timer(loop);
}

static void follow_client(Loop *loop)
{
    run_timer(loop, loop->client->state(loop->client->context) == CLIENT_MOVING);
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
    run_timer(loop, false);
    frames_restart(&loop->frames);
}

static void answer_signals(Loop *loop)
{
    signals_acknowledge();
    if (signals_take(SIGWINCH))
        frames_request(&loop->frames, FRAME_WHOLE);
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
        frames_request(&loop->frames, FRAME_WHOLE);
    else
        return false;
    return true;
}

static void answer_input(Loop *loop, const Input *input)
{
    const LoopClient *const client = loop->client;
    if (terminal_type_awaits(&client->facts->type, input)) {
        if (terminal_type_learn(&client->facts->type, input))
            frames_request(&loop->frames, FRAME_FOR_INPUT);
        return;
    }
    frames_hear(&loop->frames, input, loop->now);
    if (input->kind == INPUT_STATUS_REPLY || input->kind == INPUT_POSITION_REPLY)
        return;
    if (input->kind == INPUT_KITTY_REPLY) {
        tty_use_kitty_keys();
    } else if (!signals_ending() && client->state(client->context) != CLIENT_FINISHED &&
               !(input->kind == INPUT_CONTROL_KEY && answer_control_key(loop, input->key))) {
        loop->last_input = loop->now;
        /* Some terminals claim the protocol and never send a release, so only one is proof. */
        client->facts->reports_releases |= input->kind == INPUT_KEY_RELEASED;
        const Input mapped = placement_map_input(&loop->frames.placement, *input);
        const Reaction reaction = client->input(client->context, &mapped);
        if (reaction == REACT_REDRAW)
            frames_request(&loop->frames, FRAME_FOR_INPUT);
        /* A moving mouse would bring back every frame that a busy host is being spared. */
        const bool can_wait = input->kind == INPUT_MOUSE_MOVED && pace_is_slowed(&loop->pace);
        loop->tick_wanted |= reaction == REACT_TICK_NOW && !can_wait;
        if (can_wait || (input->kind == INPUT_KEY && reaction == REACT_NOT))
            loop->last_repeat = loop->now;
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
        rate_limit_charge(&loop->input_limit, loop->now, 1 / loop->client->input_bytes_per_second);
        const int count = decoder_feed(&loop->decoder, (unsigned char)byte, loop->now, inputs);
        for (int j = 0; j < count; j++)
            answer_input(loop, &inputs[j]);
    }
    /* While input is held back, the rest of a sequence may be waiting behind its Esc. */
    if (loop->watched[WATCH_INPUT].events && decoder_expire(&loop->decoder, loop->now, inputs))
        answer_input(loop, inputs);
}

static void tick(Loop *loop)
{
    loop->client->tick(loop->client->context, fmin(tick_clock_time(&loop->tick_clock), loop->now));
    frames_request(&loop->frames, FRAME_FOR_TICK);
    loop->tick_wanted = false;
}

/* Returns whether there were any. */
static bool run_due_ticks(Loop *loop)
{
    const int backlog_max = (int)(pace_period(&loop->pace) * TICKS_PER_SECOND) + CATCH_UP_TICKS;
    const int64_t before = loop->tick_clock.ticks_taken;
    while (tick_clock_take(&loop->tick_clock, loop->now, backlog_max))
        tick(loop);
    return loop->tick_clock.ticks_taken > before;
}

/* Returns false if the next tick has been taken early already. */
static bool tick_at_once(Loop *loop)
{
    if (run_due_ticks(loop))
        return true;
    const bool borrows = tick_clock_borrow(&loop->tick_clock, loop->now);
    if (borrows)
        tick(loop);
    return borrows;
}

static void answer_timer(Loop *loop)
{
    if (!loop->watched[WATCH_TIMER].revents || !loop->timer_running)
        return;
    run_due_ticks(loop);
    /* Time spent on our own last frame is no sign of a busy host. */
    pace_advance(&loop->pace, loop->now - fmax(loop->timer_due, loop->slept), loop->now);
    loop->frames.link.host_is_busy = pace_is_slowed(&loop->pace);
    set_timer(loop);
}

/* A held key wakes a process as often as its frames do. On a busy host it is read with them. */
static bool reads_with_next_frame(const Loop *loop)
{
    return loop->timer_running && pace_is_slowed(&loop->pace) &&
           loop->timer_due - loop->last_repeat < REPEAT_WAIT_SECONDS_MAX;
}

static void sleep_until(Loop *loop, double deadline)
{
    const double input_ready = rate_limit_ready_at(&loop->input_limit);
    const bool reads = input_ready <= loop->now;
    const bool waits = reads && reads_with_next_frame(loop);
    loop->watched[WATCH_INPUT].events = reads && !waits ? POLLIN : 0;
    loop->watched[WATCH_OUTPUT].fd = output_is_queued() ? STDOUT_FILENO : -1;
    deadline = fmin(deadline, reads ? decoder_deadline(&loop->decoder) : input_ready);
    deadline = fmin(deadline, loop->last_input + loop->client->idle_seconds_max);
    loop->slept = tty_now();
    const double milliseconds = fmin(ceil(fmax(deadline - loop->slept, 0) * 1000), INT_MAX);
    if (poll(loop->watched, WATCH_COUNT, isinf(deadline) ? -1 : (int)milliseconds) < 0)
        for (int i = 0; i < WATCH_COUNT; i++)
            loop->watched[i].revents = 0;
    if (waits) {
        loop->watched[WATCH_INPUT].events = POLLIN;
        loop->watched[WATCH_INPUT].revents |= POLLIN;
    }
    loop->now = tty_now();
}

static LoopEnd turn_until_done(Loop *loop)
{
    const LoopClient *const client = loop->client;
    while (!signals_ending() && client->state(client->context) != CLIENT_FINISHED) {
        if (loop->now - loop->last_input >= client->idle_seconds_max)
            return LOOP_IDLED_OUT;
        follow_client(loop);
        if (loop->tick_wanted && loop->timer_running && tick_at_once(loop))
            continue; /* that tick may have been the client's last */
        const double retry = frames_offer(&loop->frames, loop->now);
        follow_client(loop); /* a new size can start or stop it */
        const Tending tending = client->tend(client->context, loop->now);
        if (tending.rings_bell)
            output_send_text("\a");
        if (tending.redraws)
            frames_request(&loop->frames, FRAME_FOR_INPUT);
        sleep_until(loop, tending.redraws ? loop->now : fmin(retry, tending.next_time));

        /* A signal first: after a stop, the ticks that were missed must not be played. */
        if (loop->watched[WATCH_SIGNALS].revents)
            answer_signals(loop);
        if (signals_ending())
            break;
        if (loop->watched[WATCH_OUTPUT].revents)
            output_resume();
        read_input(loop);
        frames_tend(&loop->frames, loop->now);
        answer_timer(loop);
    }
    return LOOP_FINISHED;
}

LoopEnd loop_run(const LoopClient *client, Error *error)
{
    assert(client->input_bytes_per_second > 0);
    if (!tty_is_present()) {
        error_set(error, "this needs a terminal; over SSH, use ssh -t");
        return LOOP_UNUSABLE_TERMINAL;
    }
    const int signal_fd = signals_install(tty_leave);
    Loop loop = {.client = client,
                 .pace = pace_new(client->frames_per_second),
                 .input_limit = {.burst_seconds = INPUT_BURST_SECONDS}};
    loop.display = display_open(&client->facts->type, error);
    if (!loop.display)
        return LOOP_UNUSABLE_TERMINAL;

    const int timer_fd = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK);
    loop.watched[WATCH_INPUT] = (struct pollfd){.fd = STDIN_FILENO, .events = POLLIN};
    loop.watched[WATCH_OUTPUT] = (struct pollfd){.fd = -1, .events = POLLOUT};
    loop.watched[WATCH_TIMER] = (struct pollfd){.fd = timer_fd, .events = POLLIN};
    loop.watched[WATCH_SIGNALS] = (struct pollfd){.fd = signal_fd, .events = POLLIN};
    output_open();
    tty_enter(&client->facts->type);
    loop.now = loop.last_input = tty_now();
    loop.frames = frames_new(client, loop.display);
    frames_tend(&loop.frames, loop.now);

    const LoopEnd end = turn_until_done(&loop);
    client->finish(client->context);
    tty_leave();
    /* The program's last message would wait for ever on a terminal that takes nothing. */
    if (tty_is_stuck() && isatty(STDERR_FILENO))
        close(STDERR_FILENO);
    output_close();
    display_close(loop.display);
    close(timer_fd);
    return end;
}
