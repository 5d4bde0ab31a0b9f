#include "cli/command_line.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/spelling.h"
#include "cli/usage.h"

enum { VISITORS_DEFAULT = 300, VISITORS_MAX = 100000, FIRST_OPTION_CODE = 256 };

typedef enum {
    OPTION_LEVEL,
    OPTION_PURE,
    OPTION_DIFFICULTY,
    OPTION_RUSH,
    OPTION_PLAY,
    OPTION_PLAYERS,
    OPTION_SEED,
    OPTION_AUTOPLAY,
    OPTION_KEYS,
    OPTION_ASCII,
    OPTION_COLOR,
    OPTION_EFFECTS,
    OPTION_SOUND,
    OPTION_FPS,
    OPTION_LOBBY,
    OPTION_KIOSK,
    OPTION_VISITORS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

enum {
    WITH_LEVELS = 1 << VERB_PLAY_LEVELS | 1 << VERB_CHECK | 1 << VERB_EDIT,
    WITH_RULES = WITH_LEVELS | 1 << VERB_TITLE,
    WITH_ANY = ~0,
};

static const struct {
    const char *name, *value, *summary;
    const SettingType *setting; /* which gives all three instead */
    int verbs;
} OPTIONS[OPTION_COUNT] = {
    [OPTION_LEVEL] = {.name = "level",
                      .value = "N",
                      .summary = "Start at level N; for check, only that level",
                      .verbs = WITH_LEVELS},
    [OPTION_PURE] = {.name = "pure",
                     .summary = "Breakout with no pickups, combos or help",
                     .verbs = WITH_RULES},
    [OPTION_DIFFICULTY] = {.setting = &SETTING_TYPES[SETTING_DIFFICULTY],
                           .verbs = WITH_RULES | 1 << VERB_PLAY_RIVALS},
    [OPTION_RUSH] = {.name = "rush", .summary = "With flappy, the same as rush"},
    [OPTION_PLAY] = {.name = "play",
                     .summary = "With check, the autopilot plays each level",
                     .verbs = 1 << VERB_CHECK},
    [OPTION_PLAYERS] = {.name = "players",
                        .value = "1|2",
                        .summary = "In a duel or race, 2 share this terminal",
                        .verbs = 1 << VERB_PLAY_RIVALS},
    [OPTION_SEED] = {.name = "seed",
                     .value = "N",
                     .summary = "The same N gives the same luck, unranked",
                     .verbs = WITH_ANY},
    [OPTION_AUTOPLAY] = {.name = "autoplay",
                         .summary = "Watch the autopilot play",
                         .verbs = WITH_ANY},
    [OPTION_KEYS] = {.setting = &SETTING_TYPES[SETTING_KEYS], .verbs = WITH_ANY},
    [OPTION_ASCII] = {.name = "ascii", .summary = "Draw with ASCII only", .verbs = WITH_ANY},
    [OPTION_COLOR] = {.setting = &SETTING_TYPES[SETTING_COLOR], .verbs = WITH_ANY},
    [OPTION_EFFECTS] = {.setting = &SETTING_TYPES[SETTING_EFFECTS], .verbs = WITH_ANY},
    [OPTION_SOUND] = {.setting = &SETTING_TYPES[SETTING_SOUND], .verbs = WITH_ANY},
    [OPTION_FPS] = {.name = "fps",
                    .value = "N",
                    .summary = "At most N frames a second, 1 to 60",
                    .verbs = WITH_ANY},
    [OPTION_LOBBY] = {.name = "lobby",
                      .value = "DIR",
                      .summary = "Meet the other accounts that use DIR",
                      .verbs = WITH_ANY},
    [OPTION_KIOSK] = {.name = "kiosk",
                      .value = "DIR",
                      .summary = "Host visitors, with scores and packs in DIR",
                      .verbs = ~(1 << VERB_EDIT)},
    [OPTION_VISITORS] = {.name = "visitors",
                         .value = "N",
                         .summary = "The kiosk admits N at once; 300 by default",
                         .verbs = WITH_ANY},
    [OPTION_HELP] = {.name = "help", .summary = "Show this", .verbs = WITH_ANY},
    [OPTION_VERSION] = {.name = "version", .summary = "Show the version", .verbs = WITH_ANY},
};

static const char *name_of(Option option)
{
    return OPTIONS[option].setting ? OPTIONS[option].setting->name : OPTIONS[option].name;
}

static void print_option(FILE *out, Option option)
{
    const SettingType *const setting = OPTIONS[option].setting;
    char words[SETTING_WORDS_BYTES];
    if (setting)
        settings_list_words(setting, words);
    usage_print_line(out, "--", name_of(option), setting ? words : OPTIONS[option].value,
                     setting ? setting->note : OPTIONS[option].summary);
}

void command_line_print_help(FILE *out)
{
    fputs("Usage: brickbird [COMMAND] [OPTION]...\n\nCommands:\n", out);
    commands_print_help(out);
    fputs("\nOptions:\n", out);
    for (Option option = 0; option < OPTION_COUNT; option++)
        print_option(out, option);
    fputs("\nPACK is a name or a file. Arrows or A and D move, Space serves and flaps,\n"
          "P pauses, ? helps and Q quits. 'man brickbird' has the rest.\n",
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

static bool take_word(const SettingType *setting, const char *value, Options *options, Error *error)
{
    Error cause;
    return settings_parse_word(setting, value, &options->settings[setting - SETTING_TYPES],
                               &cause) ||
           FAIL(error, "--%s", cause.message);
}

static bool take_value(Option option, const char *value, Arguments *arguments, Error *error)
{
    Options *const options = &arguments->options;
    if (OPTIONS[option].setting)
        return take_word(OPTIONS[option].setting, value, options, error);
    switch (option) {
    case OPTION_LEVEL: return take_number(option, value, PACK_LEVELS_MAX, &arguments->level, error);
    case OPTION_FPS:
        return take_number(option, value, TICKS_PER_SECOND, &options->frames_per_second, error);
    case OPTION_SEED: return take_seed(value, options, error);
    case OPTION_VISITORS:
        return take_number(option, value, VISITORS_MAX, &arguments->visitors_max, error);
    case OPTION_PLAYERS: return take_number(option, value, 2, &arguments->players, error);
    case OPTION_LOBBY: arguments->lobby = value; return true;
    case OPTION_KIOSK: arguments->kiosk = value; return true;
    default: return true;
    }
}

static bool refuse_option(int code, char *const *argv, Error *error)
{
    if (optopt >= FIRST_OPTION_CODE)
        return FAIL(error, "--%s %s", name_of((Option)(optopt - FIRST_OPTION_CODE)),
                    code == ':' ? "needs a value" : "takes no value");
    if (optopt != 0)
        return FAIL(error, "unknown option '-%c'", optopt);
    const char *const word = argv[optind - 1];
    char name[32];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word + strlen("--"), "="),
             word + strlen("--"));
    Guess guess = {.typed = name};
    for (Option option = 0; option < OPTION_COUNT; option++)
        guess_offer(&guess, name_of(option));
    return guess.nearest
               ? FAIL(error, "unknown option '%s'; did you mean '--%s'?", word, guess.nearest)
               : FAIL(error, "unknown option '%s'", word);
}

static bool take_options(int argc, char **argv, Arguments *arguments, bool given[OPTION_COUNT],
                         Error *error)
{
    struct option table[OPTION_COUNT + 1] = {0};
    for (int i = 0; i < OPTION_COUNT; i++)
        table[i] = (struct option){
            .name = name_of((Option)i),
            .has_arg = OPTIONS[i].value || OPTIONS[i].setting ? required_argument : no_argument,
            .val = FIRST_OPTION_CODE + i};
    optind = 0;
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

static bool check_fit(const bool given[OPTION_COUNT], Verb verb, const char *command, Error *error)
{
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const bool fits = option == OPTION_RUSH ? strcmp(command, "flappy") == 0
                                                : OPTIONS[option].verbs & 1 << verb;
        if (given[option] && !fits)
            return FAIL(error, "--%s does not go with %s", name_of(option), command);
    }
    return !given[OPTION_VISITORS] || given[OPTION_KIOSK] ||
           FAIL(error, "--visitors goes only with --kiosk");
}

bool command_line_parse(int argc, char **argv, Arguments *arguments, Error *error)
{
    *arguments = (Arguments){.visitors_max = VISITORS_DEFAULT,
                             .options.frames_per_second = TICKS_PER_SECOND};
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
    if (!commands_take(argc - optind, argv + optind, arguments, error) ||
        !check_fit(given, arguments->verb, optind < argc ? argv[optind] : "the title menu", error))
        return false;

    if (given[OPTION_SEED] && arguments->entry && arguments->entry->is_daily)
        return FAIL(error, "--seed does not go with daily, whose seed is the date; try endless");

    if (arguments->players == 2 && *arguments->word)
        return FAIL(error, "--players 2 meets nobody else, so it takes no room");
    arguments->play = given[OPTION_PLAY];
    options->pure = given[OPTION_PURE];
    options->autoplay = given[OPTION_AUTOPLAY];
    if (given[OPTION_ASCII])
        options->settings[SETTING_GLYPHS] = GLYPHS_ASCII;
    if (given[OPTION_RUSH])
        arguments->entry = game_list_find("rush");
    return true;
}
