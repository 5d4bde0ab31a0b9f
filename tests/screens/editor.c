#include <signal.h>

#include "support/screen_checks.h"
#include "support/stored.h"

static const char *saved(Session *session, const char *path)
{
    PRESS_AND_SEE(session, "s", "Saved");
    PRESS_AND_SEE(session, "i", "paint");
    SEE_NO(session, "Saved");
    return scratch_read(path);
}

TEST(keys_paint_mirror_erase_undo_and_redo)
{
    Session *const session = screen_start("brickbird edit new.lvl", "A new pack");
    PRESS_AND_SEE(session, " " RIGHT "ck " DOWN "KKppm ", "2 to break");
    SEE(session, "unbreakable");
    PRESS_AND_SEE(session, "m" UP LEFT "x", "1 to break");
    PRESS_AND_SEE(session, "uur", "new*");
    ck_assert_str_eq(
        saved(session, "new.lvl"),
        "pack: new\n\nlevel:\n35,35,5,25,10,\n"
        "    R    @O     -     -     -     -     -     -     -     -     -     -     -     -\n"
        "    - !O(M)     -     -     -     -     -     -     -     -     -     - !O(M)     -\n");
    SEE_NO(session, "new*");
    session_send(session, "q");
    ck_assert_int_eq(session_finish(session), 0);
}

TEST(a_drag_paints_as_one_step_and_the_right_button_erases)
{
    Session *const session = screen_start("brickbird edit new.lvl", "0 to break");
    PRESS_AND_SEE(session, "\033[<0;8;10M\033[<32;16;10M\033[<0;16;10m", "3 to break");
    PRESS_AND_SEE(session, "\033[<2;13;10M\033[<2;13;10m", "2 to break");
    PRESS_AND_SEE(session, "u", "3 to break");
    PRESS_AND_SEE(session, "u", "0 to break");
    screen_click_on(session, "C red");
    SEE(session, "C orange");
}

TEST(a_dragged_box_shows_before_it_is_let_go_and_the_editor_then_sleeps)
{
    Session *const session = screen_start("brickbird edit new.lvl", "0 to break");
    screen_click_on(session, "box");
    PRESS_AND_SEE(session, "\033[<0;8;10M\033[<32;20;12M", "10 to break");
    SEE_NO(session, "new*");
    PRESS_AND_SEE(session, "\033[<32;16;12M\033[<0;16;12m", "new*");
    SEE(session, "8 to break");
    PRESS_AND_SEE(session, "ul", "Brick width");
    SEE(session, "0 to break");
    AWAIT_IDLE(session);
}

TEST(levels_are_added_copied_renamed_moved_and_deleted_and_nothing_else_changes)
{
    scratch_write(
        "p.lvl",
        "; Top.\npack: P\nauthor: Me\n; First.\nlevel: A\nR\nlevel: B\nB\n; Last.\nlevel: C\nG\n");
    Session *const session = screen_start("brickbird edit p.lvl", "LEVEL 1/3  A");
    PRESS_AND_SEE(session, "yeÉté: 2\r>", "LEVEL 3/4  Été: 2");
    PRESS_AND_SEE(session, ",d", "LEVEL 2/3  Été: 2");
    PRESS_AND_SEE(session, ".\r" DOWN DOWN DOWN DOWN "\r", "LEVEL 4/4");
    ck_assert_str_eq(saved(session, "p.lvl"),
                     "; Top.\npack: P\nauthor: Me\n"
                     "; First.\nlevel: A\nR\n"
                     "; First.\nlevel: Été: 2\nR\n"
                     "; Last.\nlevel: C\nG\n\n"
                     "level:\ndraft: nothing to break yet\n35,35,5,25,10,\n");
    EXPECT(scratch_run("brickbird check p.lvl").status == 0);
}

TEST(one_key_plays_the_level_and_another_times_it)
{
    scratch_write("p.lvl", TEN_POINTS);
    Session *const session = screen_start("brickbird edit p.lvl", "1 unreachable");
    PRESS_AND_SEE(session, "a", "The autopilot cleared it in");
    PRESS_AND_SEE(session, "t ", "SCORE 10");
    PRESS_AND_SEE(session, ESCAPE, "1 unreachable");
    session_send(session, "q");
    EXPECT(session_finish(session) == 0 && scratch_run("ls .local").status != 0);
}

TEST(it_asks_before_dropping_changes)
{
    scratch_write("p.lvl", "level:\nR");
    Session *const session = screen_start("brickbird edit p.lvl", "paint");
    PRESS_AND_SEE(session, "xq", "Save the changes?");
    session_send(session, ESCAPE);
    SEE_NO(session, "Save the changes?");
    session_send(session, "qn");
    EXPECT(session_finish(session) == 0 && !*stored_names(STATE "/drafts"));
    ck_assert_str_eq(scratch_read("p.lvl"), "level:\nR");
}

TEST_EACH(a_hang_up_leaves_work_that_the_next_start_offers, 2)
{
    scratch_write("p.lvl", "level:\nR");
    Session *session = screen_start("brickbird edit p.lvl", "paint");
    PRESS_AND_SEE(session, RIGHT " ", "2 to break");
    session_close(session);
    ck_assert_str_eq(scratch_read("p.lvl"), "level:\nR");

    const char *const command = row ? "brickbird" : "brickbird edit ./p.lvl";
    session = screen_start(command, "Recover unsaved work?");
    PRESS_AND_SEE(session, "n", row ? "Campaign" : "1 to break");
    session_close(session);
    session = screen_start(command, "Recover unsaved work?");
    PRESS_AND_SEE(session, "y", "p*");
    EXPECT_WITHIN(saved(session, "p.lvl"), "\nR R -");
    ck_assert_str_eq(scratch_run("ls .local/state/brickbird/drafts").out, "");
}

TEST(a_bundled_pack_opens_as_a_copy_that_overwrites_nothing)
{
    scratch_write(LEVELS "/classic-copy.lvl", "level: Mine\nR");
    Session *const session = screen_start("brickbird edit classic", "A copy");
    ck_assert_str_eq(saved(session, LEVELS "/classic-copy-2.lvl"),
                     scratch_read(scratch_source("levels/classic.lvl")));
    ck_assert_str_eq(scratch_read(LEVELS "/classic-copy.lvl"), "level: Mine\nR");
}

TEST(a_pack_made_from_the_menu_is_in_the_picker_at_once)
{
    Session *const session = screen_start("brickbird", "Quit");
    screen_click_on(session, "More");
    screen_click_on(session, "Level editor");
    screen_click_on(session, "New pack");
    PRESS_AND_SEE(session, "towers\r", "0 to break");
    PRESS_AND_SEE(session, " qy", "EDIT A PACK");
    SEE(session, "towers");
    screen_click_on(session, "Back");
    screen_click_on(session, "Level packs");
    screen_click_on(session, "towers");
    SEE(session, "LEVEL 1/1");
}

TEST(a_failed_save_says_why_and_keeps_the_work)
{
    scratch_write("file", "");
    Session *const session = screen_start("brickbird edit file/p.lvl", "paint");
    PRESS_AND_SEE(session, " qy", "cannot save");
    PRESS_AND_SEE(session, "vother.lvl\r", "Saved");
    EXPECT_WITHIN(scratch_read("other.lvl"), "\nR -");
}

TEST(unsaved_work_survives_kill_9_and_only_then_is_offered_elsewhere)
{
    Session *const session = screen_start("brickbird edit p.lvl", "paint");
    PRESS_AND_SEE(session, " " RIGHT " ", "2 to break");
    AWAIT(session, strstr(scratch_run("cat " STATE "/drafts/*").out, "\nR R -"));
    AWAIT_IDLE(session);
    screen_start("brickbird", "▸ Campaign");
    kill(session->pid, SIGKILL);
    session_finish(session);
    PRESS_AND_SEE(screen_start("brickbird", "Recover unsaved work?"), "y", "2 to break");
}

TEST(a_latin_1_terminal_gets_back_the_letters_that_it_types)
{
    harness_use_locale("de_DE", "ISO-8859-1");
    Session *const session = screen_start("brickbird edit p.lvl", "paint");
    session_send(session, "eJ\xf6rg");
    AWAIT(session, strchr(session->output, 0xf6));
    PRESS_AND_SEE(session, "\rs", "Saved");
    EXPECT_WITHIN(scratch_read("p.lvl"), "level: Jörg\n");
}
