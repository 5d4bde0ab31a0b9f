/* The choices that the options screen remembers. The command line uses the same table. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include <wchar.h>

#include "base/error.h"
#include "core/control.h"

typedef enum {
    SETTING_DIFFICULTY,
    SETTING_EFFECTS,
    SETTING_KEYS,
    SETTING_GLYPHS,
    SETTING_COLOR,
    SETTING_SOUND,
    SETTING_COUNT
} Setting;

/* The values of each. Difficulty's are in core/game.h. */
enum { EFFECTS_AUTO, EFFECTS_ON, EFFECTS_OFF };
enum { KEYS_TAP, KEYS_LATCH };
enum { GLYPHS_AUTO, GLYPHS_BLOCKS, GLYPHS_ASCII };
enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER, COLOR_256, COLOR_24BIT };
enum { SOUND_OFF, SOUND_ON };

enum {
    PLAYER_NAME_COLUMNS = 12,
    PLAYER_NAME_BYTES = 8 * PLAYER_NAME_COLUMNS + 1 /* with room for marks */,
    SETTING_WORDS_BYTES = 64
};

typedef struct {
    const char *name;         /* in the file, and as an option */
    const char *const *words; /* by value; ends with NULL */
    const char *label, *note; /* on the options screen */
} SettingType;

extern const SettingType SETTING_TYPES[SETTING_COUNT];

typedef struct {
    const char *name; /* in the file */
    const char *label;
} BindingType;

extern const BindingType BINDING_TYPES[CONTROL_COUNT];

typedef struct {
    int values[SETTING_COUNT];
    wchar_t keys[CONTROL_COUNT];  /* the character that is bound to each, in lower case */
    char name[PLAYER_NAME_BYTES]; /* the one last entered */
} Settings;

extern const Settings SETTINGS_DEFAULT;

/* A setting's words, as "a|b|c". */
void settings_list_words(const SettingType *type, char text[SETTING_WORDS_BYTES]);
/* On failure the value is left alone. */
bool settings_parse_word(const SettingType *type, const char *word, int *value, Error *error);

/* Any character that shows, other than the space, which always serves. */
bool settings_can_bind(wchar_t key);

/* False if the file, or a line of it, could not be used; the rest has been all the same. */
bool settings_load(const char *directory, Settings *settings, Error *error);
/* These change one line each. So what the command line chose is never remembered, and lines that
 * this version does not know are kept. */
bool settings_store(const char *directory, Setting setting, int value, Error *error);
bool settings_store_key(const char *directory, Control control, wchar_t key, Error *error);
bool settings_store_name(const char *directory, const char *name, Error *error);

#endif
