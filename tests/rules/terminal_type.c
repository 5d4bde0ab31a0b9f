/* What the environment and a terminal's replies are taken to mean. */
#include "term/terminal_type.h"
#include "support/harness.h"

#define ENTRY(name, count)                                                                         \
    .term = (name), .has_entry = true, .colours = (count), .is_ansi = true, .is_modern = true
#define XTERM ENTRY("xterm", 8), .erases_in_colour = true
#define XTERM_256 ENTRY("xterm-256color", 256), .erases_in_colour = true

static Input identity_reply(const int numbers[3])
{
    return (Input){.kind = INPUT_IDENTITY_REPLY, .identity = {numbers[0], numbers[1], numbers[2]}};
}

static const struct {
    TerminalClues clues;
    Depth depth;
    bool erases_in_colour, is_asked;
} GUESSES[] = {
    {{XTERM}, DEPTH_8, true, true},
    {{XTERM_256}, DEPTH_256, true, true},
    {{XTERM, .colorterm = "truecolor"}, DEPTH_RGB, true, true},
    {{XTERM_256, .colorterm = "24bit"}, DEPTH_RGB, true, true},
    {{XTERM_256, .colorterm = "rxvt"}, DEPTH_256, true, true},
    {{XTERM_256, .colorterm = "truecolor", .in_screen = true}, DEPTH_256, false, true},
    {{ENTRY("screen", 8), .colorterm = "truecolor"}, DEPTH_8, false, true},
    {{ENTRY("tmux-256color", 256)}, DEPTH_256, true, true},
    {{ENTRY("without-bce", 256)}, DEPTH_256, false, true},
    {{ENTRY("xterm-mono", 0), .colorterm = "truecolor"}, DEPTH_MONO, false, false},
    {{ENTRY("linux", 8), .colorterm = "truecolor"}, DEPTH_8, false, false},
    {{.term = "too-new"}, DEPTH_256, true, true},
    {{.term = "xterm-ghostty"}, DEPTH_RGB, true, true},
    {{.term = "xterm-direct"}, DEPTH_RGB, true, true},
    {{.term = "vte-256color"}, DEPTH_256, true, true},
    {{.term = "vt220"}, DEPTH_MONO, true, false},
    {{.term = "linux"}, DEPTH_8, true, false},
    {{.term = "wy60", .has_entry = true}, DEPTH_MONO, false, false},
};

TEST_EACH(the_environment_gives_a_first_guess, COUNT_OF(GUESSES))
{
    TerminalType type = terminal_type_guess(&GUESSES[row].clues);
    ck_assert_int_eq(type.depth, GUESSES[row].depth);
    EXPECT(type.erases_in_colour == GUESSES[row].erases_in_colour);
    EXPECT((strstr(terminal_type_queries(&type, true), "[>c") != NULL) == GUESSES[row].is_asked);
    const Input xterm = identity_reply((int[]){41, 379, 0});
    terminal_type_learn(&type, &xterm);
    ck_assert_int_eq(type.depth, GUESSES[row].is_asked ? DEPTH_RGB : GUESSES[row].depth);
}

static const struct {
    const char *name;
    int reply[3];
    Depth depth, with_colorterm;
} REPLIES[] = {
    {"xterm", {41, 331, 0}, DEPTH_RGB, DEPTH_RGB},
    {"older xterm", {41, 330, 0}, DEPTH_256, DEPTH_RGB},
    {"PuTTY", {0, 136, 0}, DEPTH_RGB, DEPTH_RGB},
    {"VTE", {65, 7006, 1}, DEPTH_RGB, DEPTH_RGB},
    {"Konsole", {1, 115, 0}, DEPTH_RGB, DEPTH_RGB},
    {"kitty", {1, 4000, 26}, DEPTH_RGB, DEPTH_RGB},
    {"Alacritty", {0, 1700, 1}, DEPTH_RGB, DEPTH_RGB},
    {"Zellij", {0, 4301, 1}, DEPTH_RGB, DEPTH_RGB},
    {"foot", {1, 11301, 0}, DEPTH_RGB, DEPTH_RGB},
    {"WezTerm", {1, 277, 0}, DEPTH_RGB, DEPTH_RGB},
    {"iTerm2", {0, 2500, 0}, DEPTH_RGB, DEPTH_RGB},
    {"Windows Terminal", {0, 10, 1}, DEPTH_RGB, DEPTH_RGB},
    {"xterm.js", {0, 276, 0}, DEPTH_RGB, DEPTH_RGB},
    {"libvterm", {0, 100, 0}, DEPTH_RGB, DEPTH_RGB},
    {"tmux", {84, 0, 0}, DEPTH_RGB, DEPTH_RGB},
    {"mosh or Ghostty", {1, 10, 0}, DEPTH_256, DEPTH_RGB},
    {"Terminal.app", {1, 95, 0}, DEPTH_256, DEPTH_RGB},
    {"screen", {83, 40900, 0}, DEPTH_256, DEPTH_256},
    {"rxvt-unicode", {85, 95, 0}, DEPTH_8, DEPTH_256},
    {"a stranger", {7, 0, 0}, DEPTH_256, DEPTH_RGB},
};

TEST_EACH(a_terminal_that_says_it_is_xterm_is_known_by_its_reply, 2)
{
    for (int i = 0; i < COUNT_OF(REPLIES); i++) {
        TerminalType type =
            terminal_type_guess(&(TerminalClues){XTERM, .colorterm = row ? "truecolor" : NULL});
        const Input reply = identity_reply(REPLIES[i].reply);
        terminal_type_learn(&type, &reply);
        ck_assert_msg(type.depth == (row ? REPLIES[i].with_colorterm : REPLIES[i].depth) &&
                          type.erases_in_colour == (strcmp(REPLIES[i].name, "screen") != 0),
                      "%s", REPLIES[i].name);
        ck_assert_str_eq(terminal_type_queries(&type, false), "");
    }
}

TEST_EACH(only_the_reply_to_the_width_query_can_take_blocks_away, 2)
{
    TerminalType type = terminal_type_guess(&(TerminalClues){XTERM});
    const Input alt_f3 = {.kind = INPUT_POSITION_REPLY, .row = 0, .column = 2};
    EXPECT(!terminal_type_learn(&type, &alt_f3));
    EXPECT(strstr(terminal_type_queries(&type, true), "[6n"));
    const Input reply = {.kind = INPUT_POSITION_REPLY, .row = 1, .column = 1 + row};
    EXPECT(terminal_type_learn(&type, &reply) == row && type.has_blocks == !row);
    EXPECT(!strstr(terminal_type_queries(&type, true), "[6n"));
}
