#include "store/settings.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wctype.h>

#include "base/text.h"
#include "core/game.h"
#include "store/record.h"

static const RecordFormat FORMAT = {.kind = "settings", .version = 1};
static const char FILE_NAME[] = "settings";
static const char NAME_KEY[] = "name";

static const char *const EFFECTS_WORDS[] = {
    [EFFECTS_AUTO] = "auto", [EFFECTS_ON] = "on", [EFFECTS_OFF] = "off", NULL};
static const char *const KEYS_WORDS[] = {[KEYS_TAP] = "tap", [KEYS_LATCH] = "latch", NULL};
static const char *const GLYPHS_WORDS[] = {
    [GLYPHS_AUTO] = "auto", [GLYPHS_BLOCKS] = "blocks", [GLYPHS_ASCII] = "ascii", NULL};
static const char *const COLOR_WORDS[] = {
    [COLOR_AUTO] = "auto", [COLOR_ALWAYS] = "always", [COLOR_NEVER] = "never",
    [COLOR_256] = "256",   [COLOR_24BIT] = "24bit",   NULL};
static const char *const SOUND_WORDS[] = {[SOUND_OFF] = "off", [SOUND_ON] = "on", NULL};

const SettingType SETTING_TYPES[SETTING_COUNT] = {
    [SETTING_DIFFICULTY] = {.name = "difficulty",
                            .words = DIFFICULTY_NAMES,
                            .label = "Difficulty",
                            .note = "Breakout's paddle width and ball speed"},
    [SETTING_EFFECTS] = {.name = "effects",
                         .words = EFFECTS_WORDS,
                         .label = "Effects",
                         .note = "Auto drops them on a slow link"},
    [SETTING_KEYS] = {.name = "keys",
                      .words = KEYS_WORDS,
                      .label = "Steering",
                      .note = "With latch, the paddle goes until stopped"},
    [SETTING_GLYPHS] = {.name = "glyphs",
                        .words = GLYPHS_WORDS,
                        .label = "Glyphs",
                        .note = "Choose ascii if the picture looks garbled"},
    [SETTING_COLOR] = {.name = "color",
                       .words = COLOR_WORDS,
                       .label = "Colour",
                       .note = "Auto follows the terminal and NO_COLOR"},
    [SETTING_SOUND] = {.name = "sound",
                       .words = SOUND_WORDS,
                       .label = "Sound",
                       .note = "Needs aplay; over SSH, only the bell"},
};

const BindingType BINDING_TYPES[CONTROL_COUNT] = {
    [CONTROL_LEFT] = {.name = "left key", .label = "Left"},
    [CONTROL_RIGHT] = {.name = "right key", .label = "Right"},
    [CONTROL_UP] = {.name = "up key", .label = "Up, serve or flap"},
    [CONTROL_DOWN] = {.name = "down key", .label = "Down or stop"},
    [CONTROL_NUDGE_LEFT] = {.name = "nudge left key", .label = "Nudge left"},
    [CONTROL_NUDGE_RIGHT] = {.name = "nudge right key", .label = "Nudge right"},
    [CONTROL_PAUSE] = {.name = "pause key", .label = "Pause"},
    [CONTROL_HELP] = {.name = "help key", .label = "Help"},
    [CONTROL_QUIT] = {.name = "quit key", .label = "Quit"},
};

const Settings SETTINGS_DEFAULT = {.values[SETTING_DIFFICULTY] = DIFFICULTY_NORMAL,
                                   .keys = {[CONTROL_LEFT] = L'a',
                                            [CONTROL_RIGHT] = L'd',
                                            [CONTROL_UP] = L'w',
                                            [CONTROL_DOWN] = L's',
                                            [CONTROL_NUDGE_LEFT] = L',',
                                            [CONTROL_NUDGE_RIGHT] = L'.',
                                            [CONTROL_PAUSE] = L'p',
                                            [CONTROL_HELP] = L'?',
                                            [CONTROL_QUIT] = L'q'}};

bool settings_can_bind(wchar_t key)
{
    return text_printable(key, false) == key && !text_is_space(key);
}

void settings_list_words(const SettingType *type, char text[SETTING_WORDS_BYTES])
{
    char *end = stpcpy(text, type->words[0]);
    for (int i = 1; type->words[i]; i++)
        end = stpcpy(stpcpy(end, "|"), type->words[i]);
}

bool settings_parse_word(const SettingType *type, const char *word, int *value, Error *error)
{
    const int found = text_find_word(word, type->words);
    if (found >= 0) {
        *value = found;
        return true;
    }
    char words[SETTING_WORDS_BYTES];
    settings_list_words(type, words);
    return FAIL(error, "%s takes %s, not '%.40s'", type->name, words, word);
}

/* The line's value if it has that key; or NULL. People edit this file, so letter case and spacing
 * are free. */
static const char *value_for(const char *key, const char *line)
{
    if (strncasecmp(line, key, strlen(key)) != 0)
        return NULL;
    const char *const colon = text_skip_spaces(line + strlen(key));
    return *colon == ':' ? text_skip_spaces(colon + 1) : NULL;
}

static bool parse_key(Control control, const char *value, Settings *settings, Error *error)
{
    const wchar_t key = *value ? text_next(&value) : 0;
    if (*value || !settings_can_bind(key))
        return FAIL(error, "%s takes one character", BINDING_TYPES[control].name);
    settings->keys[control] = (wchar_t)towlower((wint_t)key);
    return true;
}

static bool parse_line(const char *line, Settings *settings, Error *error)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        const char *const value = value_for(SETTING_TYPES[i].name, line);
        if (value)
            return settings_parse_word(&SETTING_TYPES[i], value, &settings->values[i], error);
    }
    for (Control control = CONTROL_NONE + 1; control < CONTROL_COUNT; control++) {
        const char *const value = value_for(BINDING_TYPES[control].name, line);
        if (value)
            return parse_key(control, value, settings, error);
    }
    const char *const name = value_for(NAME_KEY, line);
    if (name && strlen(name) >= sizeof settings->name)
        return FAIL(error, "the name is too long; keep it to %d letters", PLAYER_NAME_COLUMNS);
    if (name)
        snprintf(settings->name, sizeof settings->name, "%s", name);
    return strchr(line, ':') || strchr("#;", *line) ||
           FAIL(error, "write each setting as in 'keys: latch'");
}

bool settings_load(const char *directory, Settings *settings, Error *error)
{
    *settings = SETTINGS_DEFAULT;
    RecordReader reader;
    if (!record_open(&reader, &FORMAT, directory, FILE_NAME, error))
        return false;
    bool all_used = true;
    Error cause;
    for (const char *line; (line = record_next_line(&reader));)
        if (!parse_line(line, settings, &cause) && all_used)
            all_used = FAIL(error, "%s:%d: %s", reader.path, reader.line_number, cause.message);
    return record_close(&reader, error) && all_used;
}

static bool rewrite(const char *directory, const char *key, const char *value, Error *error)
{
    RecordReader reader;
    Replacement replacement;
    if (!record_begin_copy(&replacement, &reader, &FORMAT, directory, FILE_NAME, error))
        return false;
    char *const changed = text_format("%s: %s", key, value);
    bool found = false;
    for (const char *line; (line = record_next_line(&reader));) {
        const bool matches = value_for(key, line);
        fprintf(replacement.out, "%s\n", matches ? changed : line);
        found |= matches;
    }
    if (!found)
        fprintf(replacement.out, "%s\n", changed);
    free(changed);
    return record_finish_copy(&replacement, &reader, error);
}

static bool store(const char *directory, const char *key, const char *value, Error *error)
{
    int lock = -1;
    const bool stored =
        record_lock(directory, &lock, error) && rewrite(directory, key, value, error);
    directory_unlock(lock);
    return stored;
}

bool settings_store(const char *directory, Setting setting, int value, Error *error)
{
    return store(directory, SETTING_TYPES[setting].name, SETTING_TYPES[setting].words[value],
                 error);
}

bool settings_store_key(const char *directory, Control control, wchar_t key, Error *error)
{
    char text[8] = "";
    text_append(text, sizeof text, key);
    return store(directory, BINDING_TYPES[control].name, text, error);
}

bool settings_store_name(const char *directory, const char *name, Error *error)
{
    char *const printable = text_made_printable(name, false);
    const bool stored = store(directory, NAME_KEY, printable, error);
    free(printable);
    return stored;
}
