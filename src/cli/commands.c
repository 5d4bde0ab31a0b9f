#include "cli/commands.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/spelling.h"
#include "cli/usage.h"
#include "together/waiting_room.h"

/* The games are named in their own list. */
static const struct {
    const char *name, *operands, *summary;
    int operands_min, operands_max;
} VERBS[] = {
    [VERB_PLAY] = {.operands = ""},
    [VERB_PLAY_LEVELS] = {.operands = "[PACK]", .operands_max = 1},
    [VERB_PLAY_RIVALS] = {.operands = "[ROOM]", .operands_max = 1},
    [VERB_WATCH] = {.name = "watch",
                    .operands = "[NAME]",
                    .summary = "Watch others play",
                    .operands_max = 1},
    [VERB_CHECK] = {.name = "check",
                    .operands = "PACK...",
                    .summary = "Validate packs and list their levels",
                    .operands_min = 1,
                    .operands_max = INT_MAX},
    [VERB_EDIT] = {.name = "edit",
                   .operands = "FILE",
                   .summary = "Edit a pack, or begin a new one",
                   .operands_min = 1,
                   .operands_max = 1},
    [VERB_ADD] = {.name = "add",
                  .operands = "FILE...",
                  .summary = "Check packs and put them among your own",
                  .operands_min = 1,
                  .operands_max = INT_MAX},
    [VERB_PACKS] = {.name = "packs", .operands = "", .summary = "List the packs"},
    [VERB_SCORES] = {.name = "scores", .operands = "", .summary = "List the high scores"},
};

static Verb verb_of(const GameEntry *entry)
{
    return entry->has_levels        ? VERB_PLAY_LEVELS
           : game_has_rivals(entry) ? VERB_PLAY_RIVALS
                                    : VERB_PLAY;
}

/* VERB_TITLE if there is none of that name. */
static Verb find_verb(const char *name)
{
    for (int verb = 0; verb < COUNT_OF(VERBS); verb++)
        if (VERBS[verb].name && strcmp(VERBS[verb].name, name) == 0)
            return (Verb)verb;
    return VERB_TITLE;
}

static Verb take_command(const char *name, Arguments *arguments)
{
    arguments->entry = game_list_find(name);
    arguments->verb = arguments->entry ? verb_of(arguments->entry) : find_verb(name);
    return arguments->verb;
}

static bool takes_a_word(Verb verb)
{
    return verb == VERB_PLAY_RIVALS || verb == VERB_WATCH;
}

static bool take_room_or_name(const char *typed, Arguments *arguments, Error *error)
{
    char *const copy = text_copy(typed);
    const char *const word = text_trim(copy);
    const bool fits = strlen(word) < sizeof arguments->word && text_width(word) <= ROOM_COLUMNS_MAX;
    if (fits)
        memcpy(arguments->word, word, strlen(word) + 1);
    free(copy);
    return fits || FAIL(error, "a room or name has at most %d characters", ROOM_COLUMNS_MAX);
}

static bool refuse_command(const char *word, Error *error)
{
    Guess guess = {.typed = word};
    for (int i = 0; i < GAME_COUNT; i++)
        guess_offer(&guess, GAME_LIST[i].name);
    for (int i = 0; i < COUNT_OF(VERBS); i++)
        if (VERBS[i].name)
            guess_offer(&guess, VERBS[i].name);
    if (guess.nearest)
        return FAIL(error, "unknown command '%s'; did you mean '%s'?", word, guess.nearest);
    if (catalog_is_bundled(word) || file_exists(word))
        return FAIL(error, "unknown command '%s'; to play a pack, put 'breakout' before it", word);
    return FAIL(error, "unknown command '%s'", word);
}

bool commands_take(int count, char *const *words, Arguments *arguments, Error *error)
{
    if (count == 0)
        return true;
    const bool is_file = catalog_has_extension(words[0]);
    const char *const name = is_file ? game_list_with_levels()->name : words[0];
    const Verb verb = take_command(name, arguments);
    if (verb == VERB_TITLE)
        return refuse_command(name, error);
    char *const *const operands = arguments->operands = is_file ? words : words + 1;
    const int given = arguments->operand_count = is_file ? count : count - 1;
    if (given < VERBS[verb].operands_min || (given > 0 && !*operands[0]))
        return FAIL(error, "%s needs %s", name, VERBS[verb].operands);
    if (given > VERBS[verb].operands_max)
        return FAIL(error, "%s does not take '%s'", name, operands[VERBS[verb].operands_max]);
    return given == 0 || !takes_a_word(verb) || take_room_or_name(operands[0], arguments, error);
}

bool commands_take_request(const char *request, Arguments *arguments)
{
    char *const name = text_copy(request);
    char *rest = name;
    strsep(&rest, " ");
    const Verb verb = take_command(name, arguments);
    Error ignored;
    bool is_sound = arguments->entry || verb == VERB_WATCH;
    if (rest && verb == VERB_PLAY_RIVALS && strcmp(rest, "--players 2") == 0)
        arguments->players = 2;
    else if (rest)
        is_sound =
            takes_a_word(verb) && *rest != '-' && take_room_or_name(rest, arguments, &ignored);
    free(name);
    return is_sound;
}

void commands_print_help(FILE *out)
{
    usage_print_line(out, "", "(none)", NULL, "The title menu");
    for (int i = 0; i < GAME_COUNT; i++)
        usage_print_line(out, "", GAME_LIST[i].name, VERBS[verb_of(&GAME_LIST[i])].operands,
                         GAME_LIST[i].summary);
    usage_print_line(out, "", "FILE.lvl", NULL, "Play that pack");
    for (int i = 0; i < COUNT_OF(VERBS); i++)
        if (VERBS[i].name)
            usage_print_line(out, "", VERBS[i].name, VERBS[i].operands, VERBS[i].summary);
}
