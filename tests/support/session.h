/* A command running on a pty, with libvterm as its terminal. */
#ifndef SUPPORT_SESSION_H
#define SUPPORT_SESSION_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

typedef struct {
    int columns, rows;     /* 80x24 if left out */
    bool silent;           /* it answers no status query */
    bool kitty;            /* it says that it has the kitty keyboard protocol */
    const char *identity;  /* its reply to CSI > c, as in "41;379;0"; none if left out */
    int block_columns;     /* how wide it says that a block is; 1 if left out */
    bool blind;            /* it keeps no screen, and so costs a benchmark almost nothing */
    void (*instead)(void); /* to run on the pty in place of the command */
} TerminalKind;

typedef struct {
    TerminalKind kind;
    pid_t pid;
    int master;
    struct termios modes_at_start;
    VTerm *vterm;
    char *output; /* every byte so far, unless blind */
    size_t bytes, capacity;
    size_t fed;          /* to libvterm */
    char recent[8];      /* the last bytes, in which a sequence may have begun */
    bool in_large_frame; /* whose end is still to come */
    bool reports_mouse;  /* as it does while a game has the terminal */
    long updates;        /* bursts of output */
    double last_read;
    int court_column; /* where the search for a paddle begins */
    bool ended;
    int status; /* from waitpid(), once it has ended */
} Session;

/* `command` is for the shell, which replaces itself with it. The session lasts until
 * session_close() or the end of the process. */
Session *session_start(const char *command, TerminalKind kind);
void session_close(Session *session);

void session_send(Session *session, const char *bytes);
/* A click at a cell, counted from 0. */
void session_click(Session *session, int column, int row);
void session_resize(Session *session, int columns, int rows);

/* Waits up to so long for output, and takes it in. False if none came. */
bool session_read(Session *session, double seconds);
void session_pass(Session *session, double seconds);
/* Takes output in until there has been none for a while. That proves nothing on a busy machine, so
 * it is for a program behind ssh or tmux, where session_is_idle() cannot see. */
void session_settle(Session *session);
/* False if the text has not come onto the screen, or gone from it, within a generous time. */
bool session_await(Session *session, const char *text, bool present);
/* When a wait that begins now should be given up, on the clock of tty_now(). */
double session_deadline(void);

/* The program in the foreground has acted on all that was sent, and all that it wrote is read. */
bool session_has_caught_up(const Session *session);
/* That, and it will do nothing more by itself. */
bool session_is_idle(const Session *session);
bool session_has_ended(Session *session);
/* Waits for the command to end. Returns its exit status, or 128 plus a signal, or -1. */
int session_finish(Session *session);

/* The screen as lines of UTF-8. It lasts until the next call. */
const char *session_screen(const Session *session);
VTermScreenCell session_cell(const Session *session, int column, int row);
/* Where the text is on the screen; false if nowhere. */
bool session_find(const Session *session, const char *text, int *column, int *row);
/* The number that follows a label such as "SCORE ", or -1 if the label is not on the screen. */
long session_number(const Session *session, const char *label);
/* Twice the column of the paddle's centre, or -1 if there is no paddle. */
int session_paddle(const Session *session);
int session_paddle_width(const Session *session);

/* A number from /proc/PID/FILE: the one after `label`. */
double session_statistic(const Session *session, const char *file, const char *label);

#endif
