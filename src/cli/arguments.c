#include "cli/arguments.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum { KIOSK_IDLE_SECONDS = 10 * 60, FIRST_OPTION_CODE = 256 };
enum { VISITORS_DEFAULT = 300, VISITORS_MAX = 100000 };

static const struct {
    const char *name, *operands, *summary;
    int operands_min, operands_max;
} VERBS[] = {
    [VERB_TITLE] = {"", "", "the title menu", 0, 0},
    [VERB_BREAKOUT] = {"breakout", "[PACK]", "break bricks; PACK is a name or a file", 0, 1},
    [VERB_JUGGLE] = {"juggle", "", "keep three balls in the air", 0, 0},
    [VERB_FLAPPY] = {"flappy", "", "fly a bird and collect berries", 0, 0},
    [VERB_CHECK] = {"check", "PACK...", "validate packs and list their levels", 1, INT_MAX},
    [VERB_EDIT] = {"edit", "FILE", "edit a pack, or begin a new one", 1, 1},
    [VERB_PACKS] = {"packs", "", "list the packs", 0, 0},
    [VERB_SCORES] = {"scores", "", "list the high scores", 0, 0},
};

typedef enum {
    OPTION_LEVEL,
    OPTION_PURE,
    OPTION_DIFFICULTY,
    OPTION_RUSH,
    OPTION_PLAY,
    OPTION_SEED,
    OPTION_AUTOPLAY,
    OPTION_KEYS,
    OPTION_ASCII,
    OPTION_COLOR,
    OPTION_EFFECTS,
    OPTION_FPS,
    OPTION_KIOSK,
    OPTION_VISITORS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

enum {
    WITH_LEVELS = 1 << VERB_BREAKOUT | 1 << VERB_CHECK | 1 << VERB_EDIT,
    WITH_BREAKOUT = WITH_LEVELS | 1 << VERB_TITLE,
    WITH_ANY = ~0,
};

static const struct {
    const char *name, *value, *summary;
    int verbs;
} OPTIONS[OPTION_COUNT] = {
    [OPTION_LEVEL] = {"level", "N", "start at level N; for check, only that level", WITH_LEVELS},
    [OPTION_PURE] = {"pure", NULL, "breakout with no pickups, combos or help", WITH_BREAKOUT},
    [OPTION_DIFFICULTY] = {"difficulty", "easy|normal|hard", "breakout's paddle and ball",
                           WITH_BREAKOUT},
    [OPTION_RUSH] = {"rush", NULL, "flappy with thorns and three lives", 1 << VERB_FLAPPY},
    [OPTION_PLAY] = {"play", NULL, "check lets the autopilot play each level", 1 << VERB_CHECK},
    [OPTION_SEED] = {"seed", "N", "the same N gives the same luck", WITH_ANY},
    [OPTION_AUTOPLAY] = {"autoplay", NULL, "watch the autopilot play", WITH_ANY},
    [OPTION_KEYS] = {"keys", "tap|latch", "with latch, the paddle goes until stopped", WITH_ANY},
    [OPTION_ASCII] = {"ascii", NULL, "draw with ASCII only", WITH_ANY},
    [OPTION_COLOR] = {"color", "auto|always|never", "auto follows the terminal and NO_COLOR",
                      WITH_ANY},
    [OPTION_EFFECTS] = {"effects", "auto|on|off", "auto drops them on a slow link", WITH_ANY},
    [OPTION_FPS] = {"fps", "N", "at most N frames a second, 1 to 60", WITH_ANY},
    [OPTION_KIOSK] = {"kiosk", "DIR", "host visitors, with scores and packs in DIR",
                      ~(1 << VERB_EDIT)},
    [OPTION_VISITORS] = {"visitors", "N", "the kiosk admits N at once; 300 by default", WITH_ANY},
    [OPTION_HELP] = {"help", NULL, "show this", WITH_ANY},
    [OPTION_VERSION] = {"version", NULL, "show the version", WITH_ANY},
};

static void print_entry(FILE *out, const char *prefix, const char *name, const char *value,
                        const char *summary)
{
    const int width = fprintf(out, "  %s%s %s", prefix, name, value ? value : "");
    fprintf(out, "%*s%s\n", 34 - width, "", summary);
}

void arguments_print_help(FILE *out)
{
    fputs("Usage: brickbird [COMMAND] [OPTION]...\n\nCommands:\n", out);
    for (int i = 0; i < COUNT_OF(VERBS); i++)
        print_entry(out, "", i == VERB_TITLE ? "(none)" : VERBS[i].name, VERBS[i].operands,
                    VERBS[i].summary);
    fputs("\nOptions:\n", out);
    for (int i = 0; i < OPTION_COUNT; i++)
        print_entry(out, "--", OPTIONS[i].name, OPTIONS[i].value, OPTIONS[i].summary);
    fputs("\nArrows or A and D move, Space serves and flaps, P pauses, ? helps, Q quits.\n"
          "'man brickbird' has the rest.\n",
          out);
}

static bool take_number(Option option, const char *value, int high, int *number, Error *error)
{
    int64_t wide = 0;
    if (!text_to_number(value, 1, high, &wide))
        return FAIL(error, "--%s takes a number from 1 to %d, not '%s'", OPTIONS[option].name, high,
                    value);
    *number = (int)wide;
    return true;
}

static bool take_seed(const char *value, Options *options, Error *error)
{
    errno = 0;
    options->has_seed = true;
    options->seed = strtoumax(value, NULL, 10);
    return (*value && !value[strspn(value, "0123456789")] && errno == 0) ||
           FAIL(error, "--seed takes a number from 0 to %" PRIu64 ", not '%s'", UINT64_MAX, value);
}

static bool take_word(Option option, Setting setting, const char *value, Options *options,
                      Error *error)
{
    options->settings[setting] = text_find_word(value, SETTING_TYPES[setting].words);
    return options->settings[setting] >= 0 ||
           FAIL(error, "--%s takes %s, not '%s'", OPTIONS[option].name, OPTIONS[option].value,
                value);
}

static bool take_value(Option option, const char *value, Arguments *arguments, Error *error)
{
    Options *const options = &arguments->options;
    switch (option) {
    case OPTION_LEVEL: return take_number(option, value, PACK_LEVELS_MAX, &arguments->level, error);
    case OPTION_FPS:
        return take_number(option, value, TICKS_PER_SECOND, &options->frames_per_second, error);
    case OPTION_VISITORS:
        return take_number(option, value, VISITORS_MAX, &arguments->visitors_max, error);
    case OPTION_SEED: return take_seed(value, options, error);
    case OPTION_DIFFICULTY: return take_word(option, SETTING_DIFFICULTY, value, options, error);
    case OPTION_KEYS: return take_word(option, SETTING_KEYS, value, options, error);
    case OPTION_COLOR: return take_word(option, SETTING_COLOR, value, options, error);
    case OPTION_EFFECTS: return take_word(option, SETTING_EFFECTS, value, options, error);
    case OPTION_KIOSK:
        options->kiosk = value;
        options->idle_seconds_max = KIOSK_IDLE_SECONDS;
        return true;
    default: return true;
    }
}

static bool refuse_option(int code, char *const *argv, Error *error)
{
    if (optopt >= FIRST_OPTION_CODE)
        return FAIL(error, "--%s %s", OPTIONS[optopt - FIRST_OPTION_CODE].name,
                    code == ':' ? "needs a value" : "takes no value");
    if (optopt != 0)
        return FAIL(error, "unknown option '-%c'", optopt);
    return FAIL(error, "unknown option '%s'", argv[optind - 1]);
}

static bool take_options(int argc, char **argv, Arguments *arguments, bool given[OPTION_COUNT],
                         Error *error)
{
    struct option table[OPTION_COUNT + 1] = {0};
    for (int i = 0; i < OPTION_COUNT; i++)
        table[i] =
            (struct option){OPTIONS[i].name, OPTIONS[i].value ? required_argument : no_argument,
                            NULL, FIRST_OPTION_CODE + i};
    for (int code; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code == ':' || code == '?')
            return refuse_option(code, argv, error);
        const Option option = code == 'h' ? OPTION_HELP : (Option)(code - FIRST_OPTION_CODE);
        given[option] = true;
        if (!take_value(option, optarg, arguments, error))
            return false;
    }
    return true;
}

static bool take_verb(int count, char *const *words, Arguments *arguments, Error *error)
{
    if (count == 0)
        return true;
    int verb = COUNT_OF(VERBS) - 1;
    while (verb > VERB_TITLE && strcmp(VERBS[verb].name, words[0]) != 0)
        verb--;
    if (verb == VERB_TITLE)
        return FAIL(error, "unknown command '%s'", words[0]);
    arguments->verb = (Verb)verb;
    arguments->entry = game_list_find(words[0]);
    arguments->operands = words + 1;
    arguments->operand_count = count - 1;
    if (count - 1 < VERBS[verb].operands_min || (count > 1 && !*words[1]))
        return FAIL(error, "%s needs %s", words[0], VERBS[verb].operands);
    return count - 1 <= VERBS[verb].operands_max ||
           FAIL(error, "%s does not take '%s'", words[0], words[1 + VERBS[verb].operands_max]);
}

bool arguments_parse(int argc, char **argv, Arguments *arguments, Error *error)
{
    *arguments = (Arguments){
        .visitors_max = VISITORS_DEFAULT,
        .options = {.frames_per_second = TICKS_PER_SECOND, .idle_seconds_max = HUGE_VAL}};
    Options *const options = &arguments->options;
    for (int i = 0; i < SETTING_COUNT; i++)
        options->settings[i] = NOT_CHOSEN;
    bool given[OPTION_COUNT] = {0};
    if (!take_options(argc, argv, arguments, given, error))
        return false;
    if (given[OPTION_HELP] || given[OPTION_VERSION]) {
        arguments->verb = given[OPTION_HELP] ? VERB_HELP : VERB_VERSION;
        return true;
    }
    if (!take_verb(argc - optind, argv + optind, arguments, error))
        return false;
    for (int i = 0; i < OPTION_COUNT; i++)
        if (given[i] && !(OPTIONS[i].verbs & 1 << arguments->verb))
            return FAIL(error, "--%s does not go with %s", OPTIONS[i].name,
                        arguments->verb == VERB_TITLE ? "the title menu"
                                                      : VERBS[arguments->verb].name);
    if (given[OPTION_VISITORS] && !given[OPTION_KIOSK])
        return FAIL(error, "--visitors goes only with --kiosk");

    arguments->play = given[OPTION_PLAY];
    options->pure = given[OPTION_PURE];
    options->autoplay = given[OPTION_AUTOPLAY];
    if (given[OPTION_ASCII])
        options->settings[SETTING_GLYPHS] = GLYPHS_ASCII;
    if (given[OPTION_RUSH])
        arguments->entry = &GAME_LIST[CABINET_RUSH];
    return true;
}

bool arguments_fit_pack(const Arguments *arguments, const Pack *pack, Error *error)
{
    return arguments->level <= pack->count || FAIL(error, "--level %d: the last level of %s is %d",
                                                   arguments->level, pack->name, pack->count);
}
