#include "store/settings.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "core/game.h"

static const char FILE_NAME[] = "settings";

const SettingType SETTING_TYPES[SETTING_COUNT] = {
    [SETTING_DIFFICULTY] = {"difficulty", {"easy", "normal", "hard"}},
    [SETTING_EFFECTS] = {"effects", {"auto", "on", "off"}},
    [SETTING_KEYS] = {"keys", {"tap", "latch"}},
    [SETTING_GLYPHS] = {"glyphs", {"auto", "blocks", "ascii"}},
    [SETTING_COLOR] = {"color", {"auto", "always", "never"}},
};

const Settings SETTINGS_DEFAULT = {.values[SETTING_DIFFICULTY] = DIFFICULTY_NORMAL};

static void set_name(void *subject, const void *name)
{
    Settings *const settings = subject;
    snprintf(settings->name, sizeof settings->name, "%s", (const char *)name);
}

static bool parse_line(const char *key, const char *value, Settings *settings)
{
    for (int i = 0; i < SETTING_COUNT; i++)
        if (strcasecmp(key, SETTING_TYPES[i].name) == 0) {
            settings->values[i] = text_find_word(value, SETTING_TYPES[i].words);
            return settings->values[i] >= 0;
        }
    set_name(settings, value);
    return strcasecmp(key, "name") == 0 && strlen(value) < sizeof settings->name;
}

/* People edit this one, so order, letter case and spacing are free. */
static bool parse(char *body, void *subject)
{
    for (char *line; (line = text_take_line(&body));) {
        const char *const key = text_trim(strsep(&line, ":"));
        if (line ? !parse_line(key, text_trim(line), subject) : *key != '\0')
            return false;
    }
    return true;
}

static void print(FILE *out, const void *subject)
{
    const Settings *const settings = subject;
    for (int i = 0; i < SETTING_COUNT; i++)
        fprintf(out, "%s: %s\n", SETTING_TYPES[i].name,
                SETTING_TYPES[i].words[settings->values[i]]);
    fputs("name: ", out);
    record_print_text(out, settings->name);
    fputc('\n', out);
}

const RecordFormat SETTINGS_FORMAT = {"settings", 1, parse, print};

bool settings_load(const char *directory, Settings *settings, Error *error)
{
    *settings = SETTINGS_DEFAULT;
    if (record_read(&SETTINGS_FORMAT, directory, FILE_NAME, settings, error))
        return true;
    *settings = SETTINGS_DEFAULT;
    return false;
}

static bool update(const char *directory, RecordChange *change, const void *argument, Error *error)
{
    Settings stored = SETTINGS_DEFAULT;
    return record_write(&SETTINGS_FORMAT, directory, FILE_NAME, &stored, change, argument, error);
}

typedef struct {
    Setting setting;
    int value;
} Choice;

static void set_choice(void *subject, const void *argument)
{
    const Choice *const choice = argument;
    ((Settings *)subject)->values[choice->setting] = choice->value;
}

bool settings_store(const char *directory, Setting setting, int value, Error *error)
{
    return update(directory, set_choice, &(Choice){setting, value}, error);
}

bool settings_store_name(const char *directory, const char *name, Error *error)
{
    return update(directory, set_name, name, error);
}
