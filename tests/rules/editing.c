/* The editor's files, in simulated time. */
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "support/headless.h"
#include "support/stored.h"

#define ONE_LEVEL "level: Mine\nR\n"
#define TWO_LEVELS ONE_LEVEL "level: Theirs\nB\n"

static Headless *paint_a_brick(void)
{
    scratch_write("p.lvl", ONE_LEVEL);
    Headless *const editor = headless_start("edit p.lvl");
    PRESS_TO_SHOW(editor, RIGHT " ", "2 to break");
    return editor;
}

static const char *draft_after(Headless *editor, double seconds)
{
    headless_pass(editor, seconds);
    headless_await_saves(editor);
    return scratch_run("cat " STATE "/drafts/*").out;
}

TEST(a_draft_follows_every_change_within_two_seconds_and_goes_when_there_is_none)
{
    Headless *const editor = paint_a_brick();
    for (int i = 0; i < 4; i++) { /* painting on does not put it off */
        headless_pass(editor, 0.4);
        headless_press(editor, RIGHT " ");
    }
    EXPECT_WITHIN(draft_after(editor, 0), "\nR R R");
    EXPECT_WITHIN(draft_after(editor, 1.9), "\nR R R R R R -");
    headless_press(editor, "uuuuu");
    EXPECT(!*draft_after(editor, 1.9));
}

TEST(what_another_program_wrote_is_never_overwritten_unasked)
{
    Headless *const editor = paint_a_brick();
    scratch_write("p.lvl", TWO_LEVELS);
    PRESS_TO_SHOW(editor, "s", "The file has changed");
    headless_press(editor, ESCAPE);
    PRESS_TO_SHOW(editor, "qy", "The file has changed");
    headless_press(editor, "\rq.lvl\r");
    EXPECT(!headless_is_running(editor));
    ck_assert_str_eq(scratch_read("p.lvl"), TWO_LEVELS);
    EXPECT_WITHIN(scratch_read("q.lvl"), "\nR R -");
}

TEST(it_is_overwritten_on_request_and_the_editor_s_own_saves_are_no_change)
{
    Headless *const editor = paint_a_brick();
    scratch_write("p.lvl", TWO_LEVELS);
    PRESS_TO_SHOW(editor, "s" DOWN "\r", "Saved");
    PRESS_TO_SHOW(editor, RIGHT " s", "Saved");
    EXPECT_WITHIN(scratch_read("p.lvl"), "\nR R R -");
}

TEST(a_file_that_appears_under_a_new_pack_is_not_overwritten_either)
{
    Headless *const editor = headless_start("edit p.lvl");
    scratch_write("p.lvl", TWO_LEVELS);
    PRESS_TO_SHOW(editor, " s", "The file has changed");
}

TEST_EACH(recovered_work_asks_only_if_the_file_has_changed_since, 2)
{
    headless_stop(paint_a_brick());
    if (row)
        scratch_write("p.lvl", TWO_LEVELS);
    PRESS_TO_SHOW(headless_start("edit p.lvl"), "ys", row ? "The file has changed" : "Saved");
}

TEST_EACH(a_draft_of_each_version_opens_whole, 2)
{
    const char *const sample = stored_install(row ? "draft.v2" : "draft.v1", STATE "/drafts/1");
    Headless *const editor = headless_start("");
    SHOWS(editor, "/home/player/towers.lvl");
    PRESS_TO_SHOW(editor, "yvhere.lvl\r", "Saved");
    ck_assert_str_eq(scratch_read("here.lvl"), strstr(sample, "; Not finished."));
    ck_assert_str_eq(stored_names(STATE "/drafts"), "");
}

TEST(a_failed_save_as_leaves_the_old_path)
{
    Headless *const editor = paint_a_brick();
    PRESS_TO_SHOW(editor, "vp.lvl/x.lvl\r", "cannot save");
    headless_press(editor, "s");
    EXPECT_WITHIN(scratch_read("p.lvl"), "\nR R -");
}

TEST(a_tilde_is_the_home_directory)
{
    scratch_write("elsewhere/p.lvl", ONE_LEVEL);
    EXPECT(chdir("elsewhere") == 0);
    PRESS_TO_SHOW(headless_start("edit p.lvl"), "v~/a.lvl\r", "Saved");
    EXPECT(file_exists("../a.lvl") && !file_exists("~"));
    SHOWS(headless_start("edit ~/a.lvl"), "Mine");
}

static const char *const UNMEANT[][2] = {{"campaign", "the bundled pack campaign would hide"},
                                         {"~tester/a.lvl", "only ~/ can stand for"},
                                         {"packs/", "is a directory"},
                                         {"other.lvl", "there is already a file"}};

TEST_EACH(a_name_that_would_not_do_what_was_meant_gets_a_message, COUNT_OF(UNMEANT))
{
    scratch_write("other.lvl", ONE_LEVEL);
    Headless *const editor = paint_a_brick();
    PRESS_TO_SHOW(editor, scratch_format("v%s\r", UNMEANT[row][0]), UNMEANT[row][1]);
    SHOWS(editor, "p*");
    ck_assert_str_eq(scratch_run("find . -name '*.lvl' -o -name 'packs' | sort").out,
                     "./other.lvl\n./p.lvl\n");
}
