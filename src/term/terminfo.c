#include "term/terminfo.h"

#include <stdlib.h>
#include <string.h>

/* It defines hundreds of common words as macros, which is why this is a file of its own. */
#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/term.h>
#else
#include <term.h>
#endif

/* Terminals that are too new for a server to know all speak this. */
static const char STAND_IN[] = "xterm-256color";

static bool has_suitable_entry(const char *name, FILE *sink)
{
    int found = 0;
    if (setupterm(name, fileno(sink), &found) != OK)
        return false;
    /* An entry for direct colour would take our colour numbers for RGB. */
    const bool suitable = tigetnum("colors") <= 256;
    del_curterm(cur_term);
    return suitable;
}

/* Adds a capability, without the "$<5>" delays that only a printing terminal needs. */
static void append(char *control, const char *capability)
{
    size_t length = strlen(control);
    for (const char *next = capability ? capability : ""; *next; next++) {
        if (next[0] == '$' && next[1] == '<' && strchr(next, '>'))
            next = strchr(next, '>');
        else if (length + 1 < TERMINAL_CONTROL_BYTES)
            control[length++] = *next;
    }
    control[length] = '\0';
}

static void describe(const char *name, TerminalType *type)
{
    /* The Linux console's usual fonts lack half blocks, and a real VT has no Unicode. */
    const bool lacks_blocks = strncmp(name, "linux", 5) == 0 ||
                              (strncmp(name, "vt", 2) == 0 && strncmp(name, "vte", 3) != 0);
    const int colours = has_colors() ? tigetnum("colors") : 0;
    *type = (TerminalType){.depth = colours >= 256 ? DEPTH_256
                                    : colours >= 8 ? DEPTH_8
                                                   : DEPTH_MONO,
                           .has_blocks = !lacks_blocks,
                           .is_ansi = strncmp(cursor_address, "\033[", 2) == 0};
    type->is_modern =
        type->is_ansi && eat_newline_glitch && column_address && strchr(column_address, 'G');
    append(type->enter, enter_ca_mode);
    /* What calls itself a VT100 is nearly always an emulator, which can hide its cursor after all.
     */
    const bool hides_unofficially = type->is_ansi && !cursor_invisible;
    append(type->enter, hides_unofficially ? "\033[?25l" : cursor_invisible);
    append(type->enter, exit_attribute_mode);
    append(type->leave, exit_attribute_mode);
    append(type->leave, exit_ca_mode ? exit_ca_mode : clear_screen);
    append(type->leave, hides_unofficially ? "\033[?25h" : cursor_normal);
}

/* curses looks for rows that have moved, by their glyphs alone. A ball that changes row then looks
 * like a scroll, which wrecks the colours and costs a repaint. It cannot use what it lacks. */
static void forbid_scrolling(void)
{
    change_scroll_region = scroll_forward = scroll_reverse = parm_index = parm_rindex = NULL;
    insert_line = delete_line = parm_insert_line = parm_delete_line = NULL;
}

SCREEN *terminfo_start(FILE *sink, TerminalType *type, Error *error)
{
    const char *const name = getenv("TERM");
    if (!name || !*name) {
        error_set(error, "TERM is not set; set it, as in TERM=xterm-256color, or use ssh -t");
        return NULL;
    }
    SCREEN *const screen = newterm(has_suitable_entry(name, sink) ? name : STAND_IN, sink, stdin);
    if (!screen) {
        error_set(error,
                  "this machine has no terminfo entry for TERM=%s or %s; install "
                  "ncurses-base",
                  name, STAND_IN);
        return NULL;
    }
    if (!cursor_address) {
        error_set(error,
                  "a TERM=%s terminal cannot move its cursor; use another, as in "
                  "TERM=xterm-256color, or ssh -t",
                  name);
        delscreen(screen);
        return NULL;
    }
    describe(name, type);
    forbid_scrolling();
    return screen;
}
