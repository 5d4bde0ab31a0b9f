/* The choices that the options screen remembers. The command line uses the same table. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "store/record.h"
#include "store/scores.h"

typedef enum {
    SETTING_DIFFICULTY,
    SETTING_EFFECTS,
    SETTING_KEYS,
    SETTING_GLYPHS,
    SETTING_COLOR,
    SETTING_COUNT
} Setting;

/* The values of each, in the order of their words. Difficulty's are in core/game.h. */
enum { EFFECTS_AUTO, EFFECTS_ON, EFFECTS_OFF };
enum { KEYS_TAP, KEYS_LATCH };
enum { GLYPHS_AUTO, GLYPHS_BLOCKS, GLYPHS_ASCII };
enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };

typedef struct {
    const char *name;
    const char *words[4]; /* ends with NULL */
} SettingType;

extern const SettingType SETTING_TYPES[SETTING_COUNT];

typedef struct {
    int values[SETTING_COUNT];
    char name[SCORE_NAME_BYTES]; /* the one last entered for a score */
} Settings;

extern const Settings SETTINGS_DEFAULT;
extern const RecordFormat SETTINGS_FORMAT;

/* On failure the settings are the defaults. */
bool settings_load(const char *directory, Settings *settings, Error *error);
/* These store one thing each, so that what the command line chose is never remembered. */
bool settings_store(const char *directory, Setting setting, int value, Error *error);
bool settings_store_name(const char *directory, const char *name, Error *error);

#endif
