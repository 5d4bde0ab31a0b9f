#include "term/terminfo.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "term/description.h"

/* It defines hundreds of common words as macros, which is why this is a file of its own. */
#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/term.h>
#else
#include <term.h>
#endif

/* The nearest thing to our own description, for a curses that will not take that. */
static const char STAND_IN[] = "xterm-256color";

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

/* This and the next two read the entry that was loaded last. */
static void read_controls(TerminalType *type)
{
    append(type->enter, enter_ca_mode);
    /* What calls itself a VT100 is nearly always an emulator, which can hide its cursor. */
    const bool hides_unofficially = type->is_ansi && !cursor_invisible;
    append(type->enter, hides_unofficially ? "\033[?25l" : cursor_invisible);
    append(type->enter, exit_attribute_mode);
    append(type->leave, exit_attribute_mode);
    append(type->leave, exit_ca_mode ? exit_ca_mode : clear_screen);
    append(type->leave, hides_unofficially ? "\033[?25h" : cursor_normal);
}

/* Colours count only if there is a way back to the terminal's own. */
static int read_colours(void)
{
    const bool usable = (set_a_foreground || set_foreground) && orig_pair && !initialize_pair;
    return usable ? tigetnum("colors") : 0;
}

/* Returns whether a game can be drawn with it. */
static bool read_clues(TerminalClues *clues)
{
    if (!cursor_address || !clear_screen)
        return false;
    clues->colours = read_colours();
    clues->erases_in_colour = back_color_erase;
    clues->is_ansi = strncmp(cursor_address, "\033[", 2) == 0;
    clues->is_modern =
        clues->is_ansi && eat_newline_glitch && column_address && strchr(column_address, 'G');
    return true;
}

/* Returns NULL where curses is built to ignore TERMINFO, as some are for root. */
static SCREEN *start_on_own_description(FILE *sink)
{
    const char *const players = getenv("TERMINFO");
    char *const saved = players ? text_copy(players) : NULL;
    setenv("TERMINFO", DESCRIPTION, true);
    SCREEN *const screen = newterm(DESCRIPTION_NAME, sink, stdin);
    if (saved)
        setenv("TERMINFO", saved, true);
    else
        unsetenv("TERMINFO");
    free(saved);
    return screen;
}

static SCREEN *start_on_entry(FILE *sink, const TerminalClues *clues, TerminalType *type)
{
    /* An entry for direct colour would take our colour numbers for RGB. */
    const bool suitable = clues->has_entry && clues->colours <= 256;
    SCREEN *const screen = newterm(suitable ? clues->term : STAND_IN, sink, stdin);
    if (screen)
        terminal_type_limit(type, terminal_type_depth_of(read_colours()));
    return screen;
}

/* Returns false if the terminal cannot show a game. */
static bool guess_type(FILE *sink, TerminalClues *clues, TerminalType *type)
{
    int found = 0;
    clues->has_entry = setupterm(clues->term, fileno(sink), &found) == OK;
    const bool usable = clues->has_entry ? read_clues(clues) : strcmp(clues->term, "dumb") != 0;
    *type = terminal_type_guess(clues);
    if (clues->has_entry) {
        read_controls(type);
        del_curterm(cur_term);
    }
    return usable;
}

Curses terminfo_start(FILE *sink, TerminalType *type, Error *error)
{
    TerminalClues clues = {.term = getenv("TERM"),
                           .colorterm = getenv("COLORTERM"),
                           .in_screen = getenv("STY") != NULL};
    if (!clues.term || !*clues.term) {
        error_set(error, "TERM is not set; set it, as in TERM=xterm-256color, or use ssh -t");
        return (Curses){0};
    }
    /* The size is set later, and the sink needs no time to catch up. */
    use_env(FALSE);
    setenv("NCURSES_NO_PADDING", "1", true);
    if (!guess_type(sink, &clues, type)) {
        error_set(error,
                  "a TERM=%s terminal cannot move its cursor; use another, as in "
                  "TERM=xterm-256color, or ssh -t",
                  clues.term);
        return (Curses){0};
    }

    Curses curses = {.screen = type->is_modern ? start_on_own_description(sink) : NULL};
    curses.own_description = curses.screen != NULL;
    if (!curses.screen)
        curses.screen = start_on_entry(sink, &clues, type);
    if (!curses.screen)
        error_set(error,
                  "this machine has no terminfo entry for TERM=%s or %s; install "
                  "ncurses-base",
                  clues.term, STAND_IN);
    else if (!clues.has_entry)
        read_controls(type);
    return curses;
}
