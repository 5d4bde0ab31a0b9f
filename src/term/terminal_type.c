#include "term/terminal_type.h"

#include <assert.h>
#include <fnmatch.h>
#include <limits.h>
#include <string.h>

#include "base/memory.h"

/* Of the queries that tell colours apart, only this one is printed by no terminal. */
#define IDENTITY_QUERY "\033[>c"
/* Writes a block, asks where that left the cursor, and rubs it out. It goes in the second row
 * because a reply about the first is also what F3 sends. */
#define WIDTH_QUERY "\033[2H▄\033[6n\r\033[K"
enum { WIDTH_QUERY_ROW = 1 };

enum { ANY = -1 };

typedef struct {
    int model, version_min, version_max, cartridge;
    Depth depth_min, depth_max;
    bool erases_in_default;
} Identity;

/* The first that fits counts. */
static const Identity IDENTITIES[] = {
    {83, 0, INT_MAX, ANY, DEPTH_256, DEPTH_256, true},    /* screen */
    {85, 0, INT_MAX, ANY, DEPTH_8, DEPTH_256, false},     /* rxvt-unicode, which may have only 88 */
    {84, 0, INT_MAX, ANY, DEPTH_RGB, DEPTH_RGB, false},   /* tmux, which converts what it must */
    {41, 331, INT_MAX, ANY, DEPTH_RGB, DEPTH_RGB, false}, /* xterm */
    {ANY, 2500, 2500, ANY, DEPTH_RGB, DEPTH_RGB, false},  /* iTerm2 */
    {1, 3600, INT_MAX, ANY, DEPTH_RGB, DEPTH_RGB, false}, /* kitty, foot, older VTE */
    {61, 3600, INT_MAX, ANY, DEPTH_RGB, DEPTH_RGB, false}, /* VTE */
    {65, 3600, INT_MAX, ANY, DEPTH_RGB, DEPTH_RGB, false}, /* VTE */
    {0, 10, INT_MAX, 1, DEPTH_RGB, DEPTH_RGB, false},      /* Windows Terminal, Alacritty, Zellij */
    {0, 100, 100, 0, DEPTH_RGB, DEPTH_RGB, false},         /* libvterm, as in Neovim */
    {ANY, 115, 115, 0, DEPTH_RGB, DEPTH_RGB, false},       /* Konsole */
    {0, 136, 136, 0, DEPTH_RGB, DEPTH_RGB, false},         /* PuTTY */
    {0, 276, 276, 0, DEPTH_RGB, DEPTH_RGB, false},         /* xterm.js */
    {1, 277, 277, 0, DEPTH_RGB, DEPTH_RGB, false},         /* WezTerm */
    /* Only the environment can tell more. Ghostty replies as every mosh does, and Terminal.app's
     * reply is from before it had 24 bits. */
    {ANY, INT_MIN, INT_MAX, ANY, DEPTH_256, DEPTH_RGB, false},
};

static const char *const RGB_NAMES[] = {"*-direct*", "xterm-kitty", "xterm-ghostty", "alacritty",
                                        "foot",      "foot-extra",  "wezterm"};

static bool is_called(const TerminalClues *clues, const char *pattern)
{
    return fnmatch(pattern, clues->term, 0) == 0;
}

static bool claims_rgb(const TerminalClues *clues)
{
    for (int i = 0; i < COUNT_OF(RGB_NAMES); i++)
        if (is_called(clues, RGB_NAMES[i]))
            return true;
    const char *const claim = clues->colorterm ? clues->colorterm : "";
    return strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0;
}

Depth terminal_type_depth_of(int colours)
{
    return colours >= 256 ? DEPTH_256 : colours >= 8 ? DEPTH_8 : DEPTH_MONO;
}

void terminal_type_limit(TerminalType *type, Depth depth_max)
{
    if (type->depth_max > depth_max)
        type->depth_max = depth_max;
    if (type->depth > type->depth_max)
        type->depth = type->depth_max;
}

TerminalType terminal_type_guess(const TerminalClues *clues)
{
    /* The Linux console's usual fonts lack half blocks, and a real VT has no Unicode. */
    const bool is_console = is_called(clues, "linux*");
    const bool is_vt = is_called(clues, "vt[0-9]*");
    /* screen passes on a COLORTERM that is not true of it, and can be given any TERM. */
    const bool may_be_screen = clues->in_screen || is_called(clues, "screen*");

    /* A terminal that is too new for this machine to know is like xterm. */
    TerminalType type = {.depth = is_vt        ? DEPTH_MONO
                                  : is_console ? DEPTH_8
                                               : DEPTH_256,
                         .has_blocks = !is_console && !is_vt,
                         .erases_in_colour = !may_be_screen,
                         .is_ansi = !clues->has_entry || clues->is_ansi,
                         .is_modern = !clues->has_entry || clues->is_modern};
    if (clues->has_entry) {
        type.depth = terminal_type_depth_of(clues->colours);
        /* tmux has long been able to, though its entry does not say so. */
        type.erases_in_colour &= clues->erases_in_colour || is_called(clues, "tmux*");
    }
    /* Many say TERM=xterm and have more. Whoever names a lesser terminal means it. */
    type.asks_identity = type.is_modern && type.has_blocks && type.depth != DEPTH_MONO;
    type.asks_width = type.is_ansi && type.has_blocks;
    type.depth_max = type.asks_identity ? DEPTH_RGB : type.depth;
    if (type.asks_identity && claims_rgb(clues) && !may_be_screen)
        type.depth = DEPTH_RGB;
    return type;
}

const char *terminal_type_queries(TerminalType *type, bool uses_blocks)
{
    if (!type->asks_width || !uses_blocks)
        return type->asks_identity ? IDENTITY_QUERY : "";
    type->width_replies_due++;
    return type->asks_identity ? IDENTITY_QUERY WIDTH_QUERY : WIDTH_QUERY;
}

bool terminal_type_awaits(const TerminalType *type, const Input *input)
{
    return input->kind == INPUT_IDENTITY_REPLY ||
           (input->kind == INPUT_POSITION_REPLY && type->width_replies_due > 0 &&
            input->row == WIDTH_QUERY_ROW);
}

static bool fits(const Identity *identity, const int reply[3])
{
    return (identity->model == ANY || identity->model == reply[0]) &&
           reply[1] >= identity->version_min && reply[1] <= identity->version_max &&
           (identity->cartridge == ANY || identity->cartridge == reply[2]);
}

static void learn_identity(TerminalType *type, const int reply[3])
{
    const Identity *identity = IDENTITIES;
    while (!fits(identity, reply))
        identity++;
    type->asks_identity = false;
    if (type->depth < identity->depth_min)
        type->depth = identity->depth_min;
    terminal_type_limit(type, identity->depth_max);
    /* Only a terminal that is known by its reply overrules a doubt. */
    if (identity->erases_in_default || identity->depth_min == DEPTH_RGB)
        type->erases_in_colour = !identity->erases_in_default;
}

bool terminal_type_learn(TerminalType *type, const Input *reply)
{
    assert(reply->kind == INPUT_IDENTITY_REPLY || reply->kind == INPUT_POSITION_REPLY);
    const TerminalType before = *type;
    if (reply->kind == INPUT_IDENTITY_REPLY && type->asks_identity) {
        learn_identity(type, reply->identity);
    } else if (reply->kind == INPUT_POSITION_REPLY && type->asks_width &&
               reply->row == WIDTH_QUERY_ROW) {
        type->asks_width = false;
        type->has_blocks = reply->column <= 1;
    }
    if (reply->kind == INPUT_POSITION_REPLY && type->width_replies_due > 0)
        type->width_replies_due--;
    return type->depth != before.depth || type->has_blocks != before.has_blocks ||
           type->erases_in_colour != before.erases_in_colour;
}
