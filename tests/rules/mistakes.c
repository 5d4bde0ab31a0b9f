/* Level files with mistakes: checking, playing and editing them. */
#include "levels/loader.h"
#include "support/court.h"
#include "support/headless.h"
#include "support/stored.h"

/* Line numbers, each followed by a space. */
static const char *lines_of_mistakes(const char *text)
{
    scratch_write("p.lvl", text);
    Pack pack;
    Findings findings = loader_check(&(PackDirectories){0}, "p.lvl", EVERY_LEVEL, &pack);
    const char *lines = "";
    for (int i = 0; i < findings.mistakes.count; i++)
        lines = scratch_format("%s%d ", lines, findings.mistakes.list[i].line);
    findings_free(&findings);
    pack_free(&pack);
    return lines;
}

#define WIDE_ROWS "RRRRRRRRRRRRRRRRRRRR\nRRRRRRRRRRRRRRRRRRRR\n"
#define OF_CREATURE "shape: MM\nmove: 10,0,5\nhurt: 2\nattack: aim,3\n"

static const char *const MISTAKES[][2] = {
    {"world: dsuk\nlevel:\npar: x\nRX\nR(gun)\nlevel:\nR\nlevel:\n!W\n", "1 3 4 5 8 "},
    {"level:\nportal: 50,50,200,290\npar: 0\nR\n", "1 3 "},
    {"level:\nX\n", "2 "},
    {"level:\nR\nlevl: Two\nworld: reef\npar: 9\nR\n", "3 "},
    {"level:\nR\nLevel 2: Two\nworld: reef\nR\n", "3 "},
    {"level:\nR\nlevel Two\nworld: reef\nR\n", "3 "},
    {"level:\nR\nstage: Two\nworld: reef\npar: 9\nR\n", "3 "},
    {"pack: P\npar: 9\nRR\nRR\n", "2 "},
    {"pack: P\nRR\nRR\n", "2 "},
    {"#bottom row\npack: P\nlevel:\nR\n", "1 "},
    {"level:\n# a note\nworld: reef\nR\n", "2 "},
    {"level:\nfeild: 900,320,300\n" WIDE_ROWS, "2 "},
    {"level:\nfield: 9OO,320,300\nportal: 50,50,800,50\n" WIDE_ROWS, "2 "},
    {"level:\n0,0,0,1O,10,\n" WIDE_ROWS, "2 "},
    {"level:\n" WIDE_ROWS, "2 "},
    {"level:\nbos: 240,60,9,Moth\n" OF_CREATURE, "2 "},
    {"level:\nboss 240,60,9,Moth\n" OF_CREATURE, "2 "},
    {"level:\nboss: 240,6O,9,Moth\n" OF_CREATURE "drops: cake\n", "2 7 "},
    {"level:\n" OF_CREATURE, "2 "},
    {"author: A\nlevel:\nauthor: B\nR\npack: Joined\nauthor: C\nworld: reef\nlevel:\nR\n", "5 "},
    {"Version: 2\nLevel:\nBricks:\nR\nLevel:\nR\n", "1 3 "},
    {"level: Pel\xe9\n\u00a0R\n", ""},
    {"level:\nBOSS\nSTORY\n", ""},
};

TEST_EACH(every_mistake_is_found_and_none_that_only_follows_from_another, COUNT_OF(MISTAKES))
{
    ck_assert_str_eq(lines_of_mistakes(MISTAKES[row][0]), MISTAKES[row][1]);
}

static Outcome check(const char *text)
{
    scratch_write("p.lvl", text);
    return scratch_run("brickbird check p.lvl");
}

TEST(check_prints_the_good_levels_and_a_screenful_of_mistakes)
{
    const char *text = "level: Good\nR\n";
    for (int i = 0; i < 30; i++)
        text = scratch_format("%slevl: Bad\nR\n", text);
    const Outcome outcome = check(text);
    EXPECT(outcome.status == 1 && scratch_count(outcome.err, "\n") == 21);
    EXPECT_WITHIN(outcome.err, "p.lvl:41:1: unknown heading 'levl:'; write 'level:'\n");
    EXPECT_WITHIN(outcome.err, "(mistakes: 30, warnings: 0)");
    ck_assert_str_eq(strchr(outcome.out, '\n'), "\np\t1\tGood\t1\t0\n");
}

static const char *const WARNINGS[][2] = {
    {"level:\nR\nlevel:\n!W!W!W\n!W R!W\n!W!W!W\n",
     "p.lvl:3:1: warning: level 2 has 1 unreachable brick, in row 2, column 2"},
    {"level:\nR\n #bottom row\n", "p.lvl:3:2: warning: these words are read as bricks; to write a "
                                  "comment, begin the line with ;"},
    {"; é\r\nlevel: Gr\xf6\xdf"
     "e\r\nR\r\n",
     "p.lvl:2:10: warning: this file is not UTF-8"},
};

TEST_EACH(a_warning_leaves_the_exit_status_alone, COUNT_OF(WARNINGS))
{
    const Outcome outcome = check(WARNINGS[row][0]);
    EXPECT(outcome.status == 0 && scratch_count(outcome.err, "\n") == 1);
    EXPECT_WITHIN(outcome.err, WARNINGS[row][1]);
}

TEST(rows_that_begin_with_a_triple_brick_get_no_warning)
{
    const Outcome outcome = check("level: \uFFFD\n#ROYGB\n#r#g#b\n#r g b\n#rrrr\n#rgb-rgb\n");
    EXPECT(outcome.status == 0 && !*outcome.err);
}

#define GOOD "level: Good\r\nR\r\n"
#define BROKEN "; Gr\xf6\r\nlevel:  Bad \r\nRR\r\n0OO\t\r\n"

TEST(play_skips_a_broken_level_after_a_notice)
{
    scratch_write("p.lvl", BROKEN GOOD BROKEN);
    Headless *const game = headless_start("breakout p.lvl");
    SHOWS(game, "p: levels 1 and 3 cannot be played. The first mistake is at line 4");
    SHOWS(game, "2/3");
    scratch_write("p.lvl", BROKEN);
    Error error;
    EXPECT(!headless_try_start("breakout p.lvl", &error));
    EXPECT_WITHIN(error.message, "p.lvl:4:1: unknown character '0'");
}

TEST(what_is_left_of_a_pack_is_not_taken_for_all_of_it)
{
    const uint64_t whole = pack_identity(court_pack(GOOD GOOD));
    scratch_write("p.lvl", "world: dsuk\n" GOOD GOOD);
    EXPECT(loader_identity(&(PackDirectories){0}, "p.lvl") == whole);
    scratch_write("p.lvl", GOOD BROKEN);
    EXPECT(loader_identity(&(PackDirectories){0}, "p.lvl") == NO_IDENTITY);
    Pack pack;
    Error error;
    EXPECT(loader_open(&(PackDirectories){0}, "p.lvl", &pack, &error));
    EXPECT(pack_identity(&pack) != whole &&
           pack_identity(&pack) != pack_identity(court_pack(GOOD)));
    pack_free(&pack);
}

TEST(a_saved_run_waits_for_its_pack_to_be_mended)
{
    scratch_write("p.lvl", GOOD GOOD);
    headless_stop(headless_press(headless_start("breakout p.lvl"), " p"));
    const char *const saved = stored_run();
    scratch_write("p.lvl", GOOD BROKEN);
    Headless *const game = headless_start("");
    PRESS_TO_SHOW(game, "\r", "level 2 cannot be played");
    ck_assert_str_eq(stored_run(), saved);
    scratch_write("p.lvl", GOOD GOOD);
    PRESS_TO_SHOW(game, "\r", "SCORE");
}

TEST(the_editor_names_a_broken_level_and_refuses_to_change_it)
{
    scratch_write("p.lvl", GOOD BROKEN);
    Headless *const editor = headless_start("edit p.lvl");
    SHOWS(editor, "level 2 cannot be played");
    PRESS_TO_SHOW(editor, ".", "At line 6: unknown character '0'");
    PRESS_TO_SHOW(editor, " e", "Mend this level");
    PRESS_TO_SHOW(editor, "u", "Nothing to undo");
    headless_press(editor, "dus");
    ck_assert_str_eq(scratch_read("p.lvl"), GOOD BROKEN);
    PRESS_TO_SHOW(editor, "<s", "At line 4: unknown character '0'");
    ck_assert_str_eq(scratch_read("p.lvl"), BROKEN GOOD);
}

TEST(a_draft_keeps_every_byte_of_a_broken_file)
{
    scratch_write("p.lvl", "\xef\xbb\xbftitle: P\r\n" GOOD BROKEN "X");
    headless_stop(headless_press(headless_start("edit p.lvl"), "e!\r"));
    PRESS_TO_SHOW(headless_start("edit p.lvl"), "ys", "Saved");
    EXPECT_WITHIN(scratch_read("p.lvl"), "\xef\xbb\xbftitle: P\r\nlevel: ");
    ck_assert_str_eq(strchr(scratch_read("p.lvl"), '!'), "!\r\nR\r\n" BROKEN "X");
}

static const char *const WITHOUT_GOOD_LEVELS[] = {BROKEN, "RRR\nBBB", "; Only a note.\n"};

TEST_EACH(a_file_with_no_good_level_opens_in_the_editor, COUNT_OF(WITHOUT_GOOD_LEVELS))
{
    scratch_write("p.lvl", WITHOUT_GOOD_LEVELS[row]);
    Headless *const editor = headless_start("edit p.lvl");
    SHOWS(editor, " at line ");
    PRESS_TO_SHOW(editor, "n s", "Saved");
    EXPECT(strncmp(scratch_read("p.lvl"), WITHOUT_GOOD_LEVELS[row],
                   strlen(WITHOUT_GOOD_LEVELS[row])) == 0);
    EXPECT_WITHIN(scratch_run("brickbird check p.lvl").out, "\t1\t0\n");
}

TEST(a_file_with_a_nul_is_refused_and_left_as_it_is)
{
    scratch_run("printf 'level:\\nR\\n\\0level:\\nB\\n' | tee p.lvl >before");
    Error error;
    EXPECT(!headless_try_start("edit p.lvl", &error));
    EXPECT_WITHIN(error.message, "binary or UTF-16");
    EXPECT(scratch_run("cmp p.lvl before").status == 0);
}
