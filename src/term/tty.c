#include "term/tty.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "term/signals.h"

/* Mouse drags, all mouse motion, mouse reports as text, and focus. curses cannot ask for these. */
#define REPORTS(set) "\033[?1002" set "\033[?1003" set "\033[?1006" set "\033[?1004" set
#define KITTY_QUERY "\033[?u"
#define KITTY_PUSH "\033[>15u"
#define KITTY_POP "\033[<u"

enum { STUCK_MILLISECONDS = 1000 };

static struct {
    volatile sig_atomic_t taken, reports_releases;
    volatile sig_atomic_t replies_due, reply_milliseconds;
    TerminalType type;
    struct termios original;
} tty;

bool tty_is_present(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

bool tty_size(int *columns, int *rows)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return false;
    *columns = size.ws_col;
    *rows = size.ws_row;
    return true;
}

double tty_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static bool await(int fd, short event, int milliseconds)
{
    struct pollfd watched = {.fd = fd, .events = event};
    return poll(&watched, 1, milliseconds) > 0 && watched.revents == event;
}

bool tty_write(const char *bytes, size_t length)
{
    while (length > 0) {
        if (signals_ending() && !await(STDOUT_FILENO, POLLOUT, STUCK_MILLISECONDS))
            return false;
        const ssize_t written = write(STDOUT_FILENO, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) { /* another program left the terminal non-blocking */
            await(STDOUT_FILENO, POLLOUT, STUCK_MILLISECONDS);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

static bool write_text(const char *text)
{
    return tty_write(text, strlen(text));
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
    write_text(type->enter);
    if (type->is_ansi)
        write_text(REPORTS("h") KITTY_QUERY);
}

void tty_report_releases(void)
{
    if (!tty.reports_releases)
        write_text(KITTY_PUSH);
    tty.reports_releases = true;
}

void tty_expect_replies(int count, double seconds)
{
    tty.replies_due = count;
    tty.reply_milliseconds = (int)(seconds * 1000);
}

static void swallow_replies(int count)
{
    const double deadline = tty_now() + tty.reply_milliseconds / 1000.0;
    char previous = '\0';
    char byte = '\0';
    while (count > 0 && tty_now() < deadline &&
           await(STDIN_FILENO, POLLIN, (int)((deadline - tty_now()) * 1000) + 1) &&
           read(STDIN_FILENO, &byte, 1) == 1) {
        if (previous == '0' && byte == 'n')
            count--;
        previous = byte;
    }
}

void tty_leave(void)
{
    if (!tty.taken)
        return;
    tty.taken = false;
    /* The reply to one more query comes after the last mouse report or key release. */
    const bool fenced = tty.type.is_ansi && tty.reply_milliseconds > 0;
    const bool written = write_text(tty.reports_releases ? KITTY_POP : "") &&
                         write_text(tty.type.is_ansi ? REPORTS("l") : "") &&
                         write_text(tty.type.leave) && write_text(fenced ? TTY_STATUS_QUERY : "");
    tty.reports_releases = false;
    if (written && fenced)
        swallow_replies(tty.replies_due + 1);
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.original);
}
