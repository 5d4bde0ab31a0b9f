#include "support/session.h"

#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/process.h"
#include "support/scratch.h"
#include "term/tty.h"

static const double PATIENCE_SECONDS = 30;
static const double SAME_UPDATE_SECONDS = 0.002;
static const double QUIET_SECONDS = 0.25;

static void ignore_output(const char *bytes, size_t length, void *context)
{
    (void)bytes, (void)length, (void)context;
}

static void make_screen(Session *session)
{
    session->vterm = vterm_new(session->kind.rows, session->kind.columns);
    vterm_set_utf8(session->vterm, true);
    vterm_output_set_callback(session->vterm, ignore_output, NULL);
    vterm_screen_enable_altscreen(vterm_obtain_screen(session->vterm), true);
    vterm_screen_reset(vterm_obtain_screen(session->vterm), true);
}

static struct winsize size_of(const TerminalKind *kind)
{
    return (struct winsize){(unsigned short)kind->rows, (unsigned short)kind->columns, 0, 0};
}

static void become_command(const char *command, TerminalKind kind, int slave)
{
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(slave, fd);
    close(slave);
    if (kind.instead)
        kind.instead();
    else
        execl("/bin/sh", "sh", "-c", scratch_format("exec %s", command), NULL);
    _exit(0);
}

Session *session_start(const char *command, TerminalKind kind)
{
    Session *const session = scratch_zeroed(sizeof *session);
    kind.columns = kind.columns ? kind.columns : 80;
    kind.rows = kind.rows ? kind.rows : 24;
    *session = (Session){.kind = kind, .output = text_copy("")};
    if (!kind.blind)
        make_screen(session);

    const struct winsize size = size_of(&kind);
    int slave = -1;
    if (openpty(&session->master, &slave, NULL, NULL, &size) != 0)
        scratch_die("cannot open a pty");
    fcntl(session->master, F_SETFD, FD_CLOEXEC);
    tcgetattr(session->master, &session->modes_at_start);
    session->pid = fork();
    if (session->pid == 0) {
        close(session->master);
        become_command(command, kind, slave);
    }
    close(slave);
    return session;
}

static bool reap(Session *session, int flags)
{
    session->ended =
        session->ended || waitpid(session->pid, &session->status, flags) == session->pid;
    return session->ended;
}

bool session_has_ended(Session *session)
{
    return reap(session, WNOHANG);
}

double session_deadline(void)
{
    return tty_now() + PATIENCE_SECONDS;
}

void session_close(Session *session)
{
    close(session->master);
    session->master = -1;
    if (session_finish(session) < 0) {
        kill(session->pid, SIGKILL);
        reap(session, 0);
    }
}

void session_send(Session *session, const char *bytes)
{
    /* A command that has ended just misses it. */
    for (ssize_t sent = 0; *bytes && sent >= 0; bytes += sent)
        if ((sent = write(session->master, bytes, strlen(bytes))) < 0)
            return;
}

void session_click(Session *session, int column, int row)
{
    session_send(session, scratch_format("\033[<0;%d;%dM\033[<0;%d;%dm", column + 1, row + 1,
                                         column + 1, row + 1));
}

void session_resize(Session *session, int columns, int rows)
{
    session->kind.columns = columns;
    session->kind.rows = rows;
    /* A new screen, since libvterm's own resize can crash; the program must redraw all anyway. */
    if (session->vterm) {
        vterm_free(session->vterm);
        make_screen(session);
    }
    const struct winsize size = size_of(&session->kind);
    ioctl(session->master, TIOCSWINSZ, &size);
}

static bool just_got(const Session *session, const char *sequence)
{
    const size_t length = strlen(sequence);
    return memcmp(session->recent + sizeof session->recent - length, sequence, length) == 0;
}

/* Notes modes, and answers queries in the order asked, even those split between two reads. */
static void follow_sequences(Session *session, const char *fresh, size_t length)
{
    const size_t last = sizeof session->recent - 1;
    for (size_t i = 0; i < length; i++) {
        memmove(session->recent, session->recent + 1, last);
        session->recent[last] = fresh[i];
        if (fresh[i] < 'c' || !strchr("chlnu", fresh[i]))
            continue;
        if (!session->kind.silent && just_got(session, "\033[5n"))
            session_send(session, "\033[0n");
        else if (session->kind.identity && just_got(session, "\033[>c"))
            session_send(session, scratch_format("\033[>%sc", session->kind.identity));
        else if (!session->kind.silent && just_got(session, "▄\033[6n"))
            session_send(session, session->kind.block_columns == 2 ? "\033[2;3R" : "\033[2;2R");
        else if (!session->kind.silent && just_got(session, "\033[6n"))
            session_send(session, "\033[1;2R");
        else if (session->kind.kitty && just_got(session, "\033[?u"))
            session_send(session, "\033[?0u");
        else if (just_got(session, "\033[?2026h") || just_got(session, "\033[?2026l"))
            session->in_large_frame = fresh[i] == 'h';
        else if (just_got(session, "\033[?1003h") || just_got(session, "\033[?1003l"))
            session->reports_mouse = fresh[i] == 'h';
    }
}

static void show(Session *session, const char *fresh, size_t length)
{
    if (session->bytes + length >= session->capacity) {
        session->capacity = 2 * (session->bytes + length);
        session->output = memory_checked(realloc(session->output, session->capacity));
    }
    *(char *)mempcpy(session->output + session->bytes, fresh, length) = '\0';
    /* libvterm garbles a character that is split between two writes, so whole ones are fed. */
    size_t whole = session->bytes + length;
    const unsigned char *const bytes = (const unsigned char *)session->output;
    if (whole > session->fed && bytes[whole - 1] >= 0xc0)
        whole -= 1;
    else if (whole > session->fed + 1 && bytes[whole - 2] >= 0xe0)
        whole -= 2;
    vterm_input_write(session->vterm, session->output + session->fed, whole - session->fed);
    session->fed = whole;
}

bool session_read(Session *session, double seconds)
{
    struct pollfd watched = {.fd = session->master, .events = POLLIN};
    seconds = fmax(seconds, 0);
    const struct timespec timeout = {(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)};
    if (ppoll(&watched, 1, &timeout, NULL) <= 0)
        return false;
    char fresh[1 << 14];
    const ssize_t length = read(session->master, fresh, sizeof fresh);
    if (length <= 0) {
        usleep(1000); /* the command has gone, and poll() would spin */
        return false;
    }
    session->updates += tty_now() - session->last_read > SAME_UPDATE_SECONDS;
    session->last_read = tty_now();
    follow_sequences(session, fresh, (size_t)length);
    if (!session->kind.blind)
        show(session, fresh, (size_t)length);
    session->bytes += (size_t)length;
    return true;
}

void session_pass(Session *session, double seconds)
{
    for (const double end = tty_now() + seconds; tty_now() < end;)
        session_read(session, end - tty_now());
}

void session_settle(Session *session)
{
    const double end = session_deadline();
    while (session_read(session, QUIET_SECONDS) && tty_now() < end)
        continue;
}

/* Polling a pty also hands over whatever the kernel still has on its way to that end. */
static bool has_unread_bytes(int fd)
{
    struct pollfd watched = {.fd = fd, .events = POLLIN};
    return poll(&watched, 1, 0) > 0 && (watched.revents & POLLIN);
}

/* In this order, each answer still holds when the next is known: the input has been read, then the
 * reader has come to rest, then nothing that it wrote on the way is left. */
static bool is_at_rest(const Session *session, bool (*rests)(pid_t))
{
    const int slave = ioctl(session->master, TIOCGPTPEER, O_RDONLY | O_NOCTTY | O_CLOEXEC);
    if (slave < 0)
        return false;
    const bool input_waits = has_unread_bytes(slave);
    close(slave);
    return !input_waits && rests(tcgetpgrp(session->master)) && !has_unread_bytes(session->master);
}

bool session_has_caught_up(const Session *session)
{
    return is_at_rest(session, process_is_asleep);
}

bool session_is_idle(const Session *session)
{
    return is_at_rest(session, process_is_idle);
}

/* Waits a little for output. False once it is too late, or the command has ended and left none. */
static bool read_until(Session *session, double deadline)
{
    return tty_now() < deadline &&
           (session_read(session, 0.1) || !session_has_ended(session) || session_read(session, 0));
}

bool session_await(Session *session, const char *text, bool present)
{
    const double deadline = session_deadline();
    while ((strstr(session_screen(session), text) != NULL) != present)
        if (!read_until(session, deadline))
            return false;
    /* The rest of that frame. A small one is written in one piece, and a large one marks its end.
     */
    if (!session->in_large_frame)
        session_read(session, 0);
    while (session->in_large_frame && read_until(session, deadline))
        continue;
    return true;
}

int session_finish(Session *session)
{
    for (const double end = session_deadline(); !session_has_ended(session);) {
        if (tty_now() > end)
            return -1;
        session_read(session, 0.005);
    }
    while (session_read(session, 0))
        continue;
    return WIFEXITED(session->status) ? WEXITSTATUS(session->status)
                                      : 128 + WTERMSIG(session->status);
}

double session_statistic(const Session *session, const char *file, const char *label)
{
    return process_statistic(session->pid, file, label);
}
