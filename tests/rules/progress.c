/* Stars and best scores: earning them, their file, and the map. */
#include <unistd.h>

#include "screens/map_route.h"
#include "store/progress_file.h"
#include "support/court.h"
#include "support/headless.h"
#include "support/stored.h"

#define PROGRESS STATE "/progress"
#define TO_THE_PACKS TO_MORE DOWN DOWN DOWN "\r"
#define THREE_LEVELS "level: A\nR\nlevel: B\nRR\nlevel: C\nRRR\n"

static Progress *loaded(void)
{
    Progress *const progress = scratch_zeroed(sizeof *progress);
    Error error;
    ck_assert_msg(progress_file_load(STATE, progress, &error), "%s", error.message);
    return progress;
}

static void save(const Progress *progress)
{
    Error error;
    ck_assert_msg(progress_file_save(STATE, progress, &error), "%s", error.message);
}

static void store_result(const Level *level, unsigned stars, int64_t score)
{
    Progress *const progress = scratch_zeroed(sizeof *progress);
    progress_add_result(progress, level, (Result){.stars = stars, .score = score});
    save(progress);
}

static Result stored_easy_win(void)
{
    return progress_of_level(loaded(), court_pack(EASY_WIN)->levels);
}

TEST(version_1_of_progress_opens_whole)
{
    stored_install("progress.v1", PROGRESS);
    const Progress *const progress = loaded();
    const Pack *const classic = court_pack("classic");
    const Result second = progress_of_level(progress, &classic->levels[1]);
    EXPECT(progress_of_level(progress, &classic->levels[0]).stars == 7);
    EXPECT(second.stars == (STAR_CLEARED | STAR_NO_MISS) && second.score == 2940);
    EXPECT(progress_of_level(progress, &classic->levels[2]).stars == 0);
    EXPECT(progress_of_source(progress, "classic") == PACK_PLAYED);
    EXPECT(progress_of_source(progress, "towers") == PACK_FINISHED);
}

TEST(two_terminals_keep_all_stars_and_the_best_score)
{
    const Level *const levels = court_pack(THREE_LEVELS)->levels;
    store_result(&levels[0], STAR_CLEARED | STAR_NO_MISS, 500);
    store_result(&levels[1], STAR_CLEARED, 20);
    store_result(&levels[0], STAR_CLEARED | STAR_UNDER_PAR, 300);
    const Result best = progress_of_level(loaded(), &levels[0]);
    EXPECT(best.stars == 7 && best.score == 500);
    EXPECT(progress_of_level(loaded(), &levels[1]).score == 20);
    EXPECT(scratch_count(scratch_read(PROGRESS), "level") == 2);
}

TEST(a_result_follows_its_level_to_another_place_and_name)
{
    store_result(&court_pack(THREE_LEVELS)->levels[1], STAR_CLEARED, 20);
    const Pack *const other = court_pack("level: New\nRR\nlevel: B\nRG\n");
    EXPECT(progress_of_level(loaded(), &other->levels[0]).score == 20);
    EXPECT(progress_of_level(loaded(), &other->levels[1]).stars == 0);
}

TEST_EACH(a_damaged_line_of_progress_is_named_and_kept, 5)
{
    static const char *const LINES[] = {"level", "level 12 1 1", "level 0123456789abcdef 8 1",
                                        "played 0123456789abcdef 1", "won 0123456789abcdef"};
    scratch_write(PROGRESS, scratch_format("brickbird progress 1\n%s\n", LINES[row]));
    store_result(court_pack("campaign")->levels, STAR_CLEARED, 10);
    EXPECT_WITHIN(scratch_read(PROGRESS), scratch_format("\n%s\nlevel ", LINES[row]));
    Headless *const title = headless_start("");
    EXPECT_WITHIN(title->app.notice.message, "progress:2: this line is damaged");
    PRESS_TO_SHOW(title, "\r", "★ 1/");
}

TEST(a_full_progress_file_drops_its_oldest_line)
{
    scratch_write(PROGRESS, "brickbird progress 1\n");
    FILE *const out = memory_checked(fopen(PROGRESS, "a"));
    for (int i = 0; i < PROGRESS_LINES_MAX; i++)
        fprintf(out, "level %016x 1 1\n", (unsigned)i);
    fclose(out);
    store_result(court_pack(EASY_WIN)->levels, STAR_CLEARED, 10);
    const Progress *const progress = loaded();
    EXPECT(progress->count == PROGRESS_LINES_MAX && progress->entries[0].key == 1);
    EXPECT(progress_of_level(progress, court_pack(EASY_WIN)->levels).score == 10);
}

static Headless *serve(const char *arguments)
{
    scratch_write(LEVELS "/easy.lvl", EASY_WIN TEN_POINTS);
    return headless_press(headless_start(arguments), " ");
}

TEST(a_clear_is_stored_during_play_and_marks_its_pack)
{
    Headless *const game = serve("breakout easy");
    PASS_UNTIL_SHOWN(game, "LEVEL 2/2");
    headless_await_saves(game);
    EXPECT(stored_easy_win().stars & STAR_CLEARED && stored_easy_win().score > 0);
    Headless *const later = headless_start("");
    PRESS_TO_SHOW(later, TO_THE_PACKS, "☆ easy");
    PRESS_TO_SHOW(later, "easy\t", "Dusk 2 · Ten");
}

TEST(the_browser_marks_a_renamed_pack_once_it_has_read_it)
{
    store_result(court_pack(EASY_WIN)->levels, STAR_CLEARED, 1234);
    scratch_write(LEVELS "/renamed.lvl", EASY_WIN);
    Headless *const browser = headless_start("");
    PRESS_TO_SHOW(browser, TO_THE_PACKS "ren", "★ renamed");
    SHOWS(browser, "★☆☆ 1,234");
    headless_stop(browser);
    PRESS_TO_SHOW(headless_start(""), TO_THE_PACKS, "★ renamed");
}

TEST(the_autopilot_and_an_editor_s_test_earn_nothing)
{
    Headless *const game = serve("breakout easy --autoplay");
    PASS_UNTIL_SHOWN(game, "LEVEL 2/2");
    headless_stop(game);
    Headless *const editor = headless_start("edit " LEVELS "/easy.lvl");
    PRESS_TO_SHOW(editor, "t ", "SCORE");
    PASS_UNTIL_SHOWN(editor, "1 to break");
    headless_stop(editor);
    EXPECT(access(PROGRESS, F_OK) != 0);
}

TEST(a_clear_that_is_rewound_earns_nothing)
{
    Headless *const game = serve("breakout easy");
    game->app.terminal.unseen_seconds = 100;
    PASS_UNTIL_SHOWN(game, "LEVEL 2/2");
    game->client.stall(&game->app);
    SHOWS(game, "LEVEL 1/2");
    headless_stop(game);
    EXPECT(stored_easy_win().stars == 0);
}

TEST(a_visitor_s_progress_lasts_for_the_visit)
{
    scratch_write("kiosk/levels/easy.lvl", EASY_WIN TEN_POINTS);
    Headless *const visit = headless_start("--kiosk kiosk");
    headless_press(visit, TO_THE_PACKS "easy\r ");
    PASS_UNTIL_SHOWN(visit, "LEVEL 2/2");
    EXPECT(progress_of_source(&visit->app.progress, "easy") == PACK_PLAYED);
    headless_stop(visit);
    EXPECT(access("kiosk/progress", F_OK) != 0 && access(PROGRESS, F_OK) != 0);
}

TEST(progress_that_cannot_be_saved_is_reported_and_tried_again_at_the_end)
{
    Headless *const game = serve("breakout easy");
    scratch_write(PROGRESS, "brickbird progress 9\n");
    PASS_UNTIL_SHOWN(game, "LEVEL 2/2");
    headless_await_saves(game);
    EXPECT_WITHIN(game->app.notice.message, "newer brickbird");
    ck_assert_str_eq(scratch_read(PROGRESS), "brickbird progress 9\n");
    unlink(PROGRESS);
    headless_stop(game);
    EXPECT(stored_easy_win().stars & STAR_CLEARED);
}

TEST(levels_open_in_order_and_so_does_a_world_that_was_reached)
{
    const Pack *const pack = court_pack("classic");
    Progress *const progress = scratch_zeroed(sizeof *progress);
    progress_add_result(progress, &pack->levels[0], (Result){.stars = 7});
    progress_add_result(progress, &pack->levels[5], (Result){.stars = 1});
    Pack worlds = pack_copy(pack);
    for (int i = 0; i < worlds.count; i++)
        worlds.levels[i].world = i < 3 ? WORLD_DUSK : WORLD_REEF;
    MapRoute route = map_route_new(&worlds, progress);
    for (int i = 0; i < route.count; i++)
        EXPECT(route.stops[i].is_open == ("yynynyy"[i] == 'y'));
    char name[STOP_NAME_BYTES];
    ck_assert_str_eq(map_route_stop_name(&route.stops[5], name), "Reef 3");
    EXPECT(route.stars == 4 && map_route_next(&route) == 1);
    map_route_free(&route);
    pack_free(&worlds);
}

TEST(a_newcomer_goes_straight_in_and_anyone_else_to_the_map)
{
    PRESS_TO_SHOW(headless_start(""), "\r", "LEVEL 1/");
    store_result(court_pack("campaign")->levels, STAR_CLEARED | STAR_UNDER_PAR, 4321);
    Headless *const map = headless_start("");
    PRESS_TO_SHOW(map, "\r", "Dusk 2");
    PRESS_TO_SHOW(map, RIGHT "\r", "Locked: clear Dusk 2 first");
    PRESS_TO_SHOW(map, DOWN, "Reef 1");
    PRESS_TO_SHOW(map, UP, "Best 4,321  ★ cleared  ☆ no miss  ★ under par");
    PRESS_TO_SHOW(map, RIGHT " ", "LEVEL 2/");
    PRESS_TO_SHOW(map, "pm", "Not cleared yet");
    headless_pass(headless_press(map, LEFT), 1);
    EXPECT(map->client.state(&map->app) == CLIENT_RESTING);
    PRESS_TO_SHOW(map, LEFT, "▸ Campaign");
}

TEST_EACH(the_map_holds_the_smallest_and_largest_packs_in_the_smallest_window, 4)
{
    const int count = row % 2 ? PACK_LEVELS_MAX : 1;
    scratch_write(LEVELS "/many.lvl",
                  count == 1 ? "world: orbit\nlevel:\ndraft:\n" : "world: orbit\n");
    FILE *const out = memory_checked(fopen(LEVELS "/many.lvl", "a"));
    for (int i = 0; i < count; i++)
        fputs("level:\nR\n", out);
    fclose(out);
    Headless *const map = headless_start(row < 2 ? "" : "--ascii --color never");
    headless_resize(map, 40, 14);
    PRESS_TO_SHOW(map, TO_THE_PACKS "many\t", scratch_format(" 0/%d", 3 * count));
    PRESS_TO_SHOW(map, "\033[F" DOWN RIGHT, scratch_format("Orbit %d", count));
}
