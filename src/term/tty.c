#include "term/tty.h"

#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "term/output.h"
#include "term/signals.h"

/* Mouse drags, all mouse motion, mouse reports as text, focus, and marks round a paste. curses
 * cannot ask for these. */
#define REPORTS(set)                                                                               \
    "\033[?1002" set "\033[?1003" set "\033[?1006" set "\033[?1004" set "\033[?2004" set
#define KITTY_QUERY "\033[?u"
#define KITTY_PUSH "\033[>31u"
#define KITTY_POP "\033[<u"
#define CANCEL_SEQUENCE "\030"

static struct {
    volatile sig_atomic_t taken, has_kitty_keys, stuck;
    volatile sig_atomic_t replies_due, reply_milliseconds;
    TerminalType type;
    struct termios original;
} tty;

bool tty_is_present(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

Size tty_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return (Size){.columns = 80, .rows = 24};
    return (Size){.columns = size.ws_col, .rows = size.ws_row};
}

double tty_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void tty_enter(const TerminalType *type)
{
    /* In the background, draining stops the program until `fg`, before it reads the shell's modes.
     * A job that has been told to end must not wait for that. */
    if (!signals_ending())
        tcdrain(STDIN_FILENO);
    if (signals_ending())
        return;
    tty.type = *type;
    tcgetattr(STDIN_FILENO, &tty.original);
    /* Ctrl-C and Ctrl-Z arrive as keys, as they do under the kitty protocol in any case. */
    struct termios raw = tty.original;
    cfmakeraw(&raw);
    raw.c_cflag = tty.original.c_cflag;
    tty.taken = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    output_send_text(type->enter);
    if (type->is_ansi)
        output_send_text(REPORTS("h") KITTY_QUERY);
}

void tty_use_kitty_keys(void)
{
    if (tty.has_kitty_keys)
        return;
    tty.has_kitty_keys = true; /* first, or a signal in between would leave them on */
    output_send_text(KITTY_PUSH);
}

void tty_expect_replies(int count, double seconds)
{
    tty.replies_due = count;
    tty.reply_milliseconds = (int)(seconds * 1000);
}

static bool await_input(int milliseconds)
{
    struct pollfd watched = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&watched, 1, milliseconds) > 0 && watched.revents == POLLIN;
}

static void swallow_replies(int count)
{
    const double deadline = tty_now() + tty.reply_milliseconds / 1000.0;
    char previous = '\0';
    char byte = '\0';
    while (count > 0 && tty_now() < deadline &&
           await_input((int)((deadline - tty_now()) * 1000) + 1) &&
           read(STDIN_FILENO, &byte, 1) == 1) {
        if (previous == '0' && byte == 'n')
            count--;
        previous = byte;
    }
}

static bool reset_modes(void)
{
    return output_flush(tty.has_kitty_keys ? KITTY_POP : "") &&
           output_flush(tty.type.is_ansi ? REPORTS("l") : "") && output_flush(tty.type.leave);
}

/* Dropping the frames that a terminal has not read makes room for the resets, which it then finds
 * when it reads again. */
static bool reset_modes_unread(void)
{
    output_discard();
    return output_flush(tty.type.is_ansi ? CANCEL_SEQUENCE TTY_SHOW_PICTURE : "") && reset_modes();
}

void tty_leave(void)
{
    if (!tty.taken)
        return;
    tty.taken = false;
    const bool is_reading = reset_modes();
    tty.stuck = !is_reading && !reset_modes_unread();
    tty.has_kitty_keys = false;
    /* The reply to one more query comes after the last mouse report or key release. */
    const bool fenced = tty.type.is_ansi && tty.reply_milliseconds > 0;
    if (is_reading && fenced && output_flush(TTY_STATUS_QUERY))
        swallow_replies(tty.replies_due + 1);
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.original);
}

bool tty_is_stuck(void)
{
    return tty.stuck;
}
