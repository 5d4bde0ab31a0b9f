/* LBreakout's sets, and finding packs. */
#include <stdlib.h>

#include "base/text.h"
#include "games/breakout/trial.h"
#include "levels/loader.h"
#include "levels/lvl.h"
#include "support/court.h"
#include "support/harness.h"

#define EMPTY "..............\n"
#define EMPTY_16                                                                                   \
    EMPTY EMPTY EMPTY EMPTY EMPTY EMPTY EMPTY EMPTY EMPTY EMPTY EMPTY EMPTY EMPTY EMPTY EMPTY EMPTY
#define LEVEL(names, first_row, last_row, bonuses)                                                 \
    "Level:\n" names "\nBricks:\n" first_row "\n" EMPTY_16 last_row "\nBonus:\n" bonuses           \
    "\n" EMPTY_16 EMPTY
#define SIMPLE LEVEL("Ann\nOne", "d.............", "..............", "..............")

static Pack *open_set(const char *text)
{
    Pack *const pack = scratch_zeroed(sizeof *pack);
    Error error;
    scratch_write("Set", text);
    ck_assert_msg(loader_open(&(PackDirectories){0}, "Set", pack, &error), "%s", error.message);
    return pack;
}

TEST(every_brick_and_bonus_maps_to_ours)
{
    const Pack *const pack = open_set(
        "Version: 1.5\n" LEVEL("Ann\nAll", "E#@abcvxyz*!.d", "efghijkFK %..d", "0+lsmbwp<*->fd"));
    FILE *const out = fopen("out", "w");
    EXPECT(out);
    lvl_spell_level(out, &pack->levels[0]);
    fclose(out);
    EXPECT_WITHIN(scratch_read("out"), "level: All\nauthor: Ann\nfield: 420,330,315\n0,0,0,30,15,\n"
                                       " !B($)  =K(W)  ~T(+)   S(G)  @S(P)  #S(M) ?#S(F)  +G(L) "
                                       "+@G(S) +#G(B)  *R(N)  &C(>)   -(N)      R\n");
    EXPECT_WITHIN(scratch_read("out"), "     O      G      B      Y      M      W      K      G    "
                                       "  K      -      -      -      -      R\n");
    const Box last = grid_brick_box(court_grid_of(&pack->levels[0]), 14 * 18 - 1);
    EXPECT(last.right == 420 && last.bottom == 270);
}

TEST(the_oddities_of_shipped_sets_load)
{
    const Pack *const pack =
        open_set(LEVEL("\n#caf\xe9\x0e\r", "d.............d\r", "..............", "..............5")
                     LEVEL("B\n0123456789012345678901234567890", "E.............", "..............",
                           "..............") "\n\n");
    EXPECT(pack->count == 2 && grid_count_breakable(court_grid_of(&pack->levels[0])) == 1 &&
           !*pack->levels[0].author);
    ck_assert_str_eq(pack->levels[0].title, "#caf\xe9\x0e");
    EXPECT(strlen(pack->levels[1].title) == 30 && pack_next_playable(pack, 1) == 2);
}

static const struct {
    const char *text, *message;
} DAMAGE[] = {
    {SIMPLE "\n" SIMPLE, "Set:42:1: this line should be 'Level:'"},
    {SIMPLE LEVEL("A\nB", "d....", "..............", ".............."),
     "Set:46:1: this row is too short"},
    {SIMPLE "Level:\nA\nB\nbricks:\n", "Set:45:1: this line should be 'Bricks:'"},
    {SIMPLE "Level:\nA\nB\nBricks:\n" EMPTY, "Set:47:1: the file ends where a row should be"},
    {"Version: 1.0\n", "Set:2:1: the file ends where Level: should be"},
};

TEST_EACH(a_damaged_set_names_the_line, COUNT_OF(DAMAGE))
{
    Pack pack;
    Error error;
    scratch_write("Set", DAMAGE[row].text);
    EXPECT(!loader_open(&(PackDirectories){0}, "Set", &pack, &error));
    EXPECT_WITHIN(error.message, DAMAGE[row].message);
}

TEST(a_set_is_utf8_like_a_pack_and_a_long_name_is_cut_between_letters)
{
    const Pack *const pack = open_set(LEVEL("Jörg\n01234567890123456789012345678éé",
                                            "d.............", "..............", ".............."));
    ck_assert_str_eq(pack->author, "Jörg");
    ck_assert_str_eq(pack->levels[0].title, "01234567890123456789012345678é");
    EXPECT(!*scratch_run("brickbird check Set").err);
    open_set(LEVEL("J\xf6rg\nOne", "d.............", "..............", ".............."));
    const Outcome outcome = scratch_run("brickbird check Set");
    EXPECT(outcome.status == 0);
    EXPECT_WITHIN(outcome.err, "Set:2:2: warning: this file is not UTF-8");
}

TEST(check_names_each_damaged_level_of_a_set_once)
{
    scratch_write("Set", LEVEL("A\nB", "d....", "....", "..............") SIMPLE "\n" SIMPLE
                                                                                 "Level:\nA\n");
    const Outcome outcome = scratch_run("brickbird check Set 2>&1 | cut -d: -f3 | xargs");
    ck_assert_str_eq(outcome.out, "5 83 127\n");
}

TEST(packs_are_found_on_every_shelf_and_twins_are_listed_once)
{
    static const char *const SETS[] = {
        ".lbreakouthd/levels/Mine", ".lgames/lbreakout2-levels/Old.v2",
        "system/games/lbreakouthd/levels/Both", "system/games/lbreakout2/levels/Both",
        "system/games/lbreakout2/levels/Alone"};
    for (int i = 0; i < COUNT_OF(SETS); i++)
        scratch_write(SETS[i], SIMPLE);
    scratch_write("own/classic.lvl", "level:\nR");
    scratch_write("own/notes.txt", "");
    const PackDirectories pack_directories = {"own", "."};
    Catalog catalog = catalog_scan(&pack_directories);
    const char *sources = "";
    for (int i = 0; i < catalog.count; i++)
        sources = scratch_format("%s %s", sources, catalog_source(&catalog, i));
    ck_assert_str_eq(sources,
                     " campaign classic campaign-1 own/classic.lvl Mine Old.v2 Alone Both");
    catalog_free(&catalog);

    Pack pack;
    Error error;
    EXPECT(loader_open(&pack_directories, "both", &pack, &error));
    ck_assert_str_eq(pack.source, "Both");
    pack_free(&pack);
}

TEST(every_installed_set_loads_and_can_be_finished)
{
    setenv("XDG_DATA_DIRS", "/usr/share", true);
    Catalog catalog = catalog_scan(&(PackDirectories){0});
    harness_require(catalog.entries[catalog.count - 1].origin == ORIGIN_LBREAKOUT,
                    "lbreakouthd-data");
    int levels = 0;
    int slow = 0;
    for (int i = 0; i < catalog.count; i++) {
        Pack pack;
        Error error;
        ck_assert_msg(loader_open_entry(&catalog, i, &pack, &error), "%s", error.message);
        for (int level = 0; level < pack.count; level++, levels++) {
            const Trial trial = trial_play(&(GameSetup){1, &pack, level, false, DIFFICULTY_NORMAL});
            ck_assert_msg(trial.result != TRIAL_STUCK, "stuck in %s %d", pack.name, level + 1);
            slow += trial.seconds >= 240;
        }
        pack_free(&pack);
    }
    EXPECT(levels > 2000 && slow < levels / 2);
    catalog_free(&catalog);
}
