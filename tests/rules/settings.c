/* The settings' file. */
#include "store/settings.h"
#include "support/harness.h"
#include "support/stored.h"

static Error error;
static Settings settings;

static bool load(void)
{
    return settings_load(stored_directories()->settings, &settings, &error);
}

static bool store(Setting setting, int value)
{
    return settings_store(stored_directories()->settings, setting, value, &error);
}

TEST(version_1_opens_whole_and_one_setting_changes_alone)
{
    static const int WANTED[] = {DIFFICULTY_HARD, EFFECTS_OFF, KEYS_LATCH,
                                 GLYPHS_ASCII,    COLOR_NEVER, SOUND_OFF};
    const char *const sample = stored_install("settings.v1", SETTINGS);
    EXPECT(load() && memcmp(settings.values, WANTED, sizeof WANTED) == 0);
    ck_assert_str_eq(settings.name, "Zoë");
    EXPECT(store(SETTING_KEYS, KEYS_TAP));
    EXPECT_WITHIN(scratch_read(SETTINGS), "effects: off\nkeys: tap\n");
    EXPECT(store(SETTING_KEYS, KEYS_LATCH));
    ck_assert_str_eq(scratch_read(SETTINGS), sample);
}

TEST(they_may_be_edited_by_hand)
{
    scratch_write(SETTINGS, "\xef\xbb\xbf"
                            "brickbird settings 1\r\n\r\n Keys :  LATCH \r\n");
    EXPECT(load() && settings.values[SETTING_KEYS] == KEYS_LATCH &&
           settings.values[SETTING_DIFFICULTY] == DIFFICULTY_NORMAL);
}

TEST(unknown_keys_and_comments_are_kept)
{
    scratch_write(SETTINGS, "brickbird settings 1\n# Mine\nweather: on\nkeys: latch\n");
    EXPECT(load() && settings.values[SETTING_KEYS] == KEYS_LATCH &&
           store(SETTING_EFFECTS, EFFECTS_OFF));
    ck_assert_str_eq(scratch_read(SETTINGS),
                     "brickbird settings 1\n# Mine\nweather: on\nkeys: latch\neffects: off\n");
}

TEST(a_bad_line_is_named_and_kept_and_the_rest_works)
{
    scratch_write(SETTINGS, "brickbird settings 1\ndifficulty: brutal\nkeys: latch\n");
    EXPECT(!load() && settings.values[SETTING_KEYS] == KEYS_LATCH &&
           settings.values[SETTING_DIFFICULTY] == DIFFICULTY_NORMAL);
    EXPECT_WITHIN(error.message, "settings:2: difficulty takes easy|normal|hard, not 'brutal'");
    EXPECT(store(SETTING_KEYS, KEYS_TAP));
    EXPECT_WITHIN(scratch_read(SETTINGS), "difficulty: brutal\nkeys: tap\n");
}
