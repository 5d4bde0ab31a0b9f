/* Scores, settings, saved runs and recovery files. */
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/drafts.h"
#include "store/runs.h"
#include "store/settings.h"
#include "support/court.h"
#include "support/harness.h"

static Error error;

static const char *install_sample(const char *kind, const char *path)
{
    const char *const text = scratch_read(scratch_source(scratch_format("tests/data/%s.v1", kind)));
    scratch_write(path, text);
    return text;
}

static bool add_score(int64_t points, const char *name)
{
    return scores_add("s", &(Score){{"rush", "-", "-"}, points, 0, name, "2027-01-02", 0}, &error);
}

static int count_scores(void)
{
    Scores scores;
    ck_assert_msg(scores_load("s", &scores, &error), "%s", error.message);
    const int count = scores.count;
    scores_free(&scores);
    return count;
}

TEST(version_1_scores_open_whole_and_a_new_one_takes_its_place)
{
    const char *const sample = install_sample("scores", "s/scores");
    EXPECT(add_score(880, "a\tb\n"));
    ck_assert_str_eq(scratch_read("s/scores"),
                     scratch_format("%srush\t-\t-\t880\t0\ta?b?\t2027-01-02\n", sample));

    Scores scores;
    EXPECT(scores_load("s", &scores, &error) && scores.count == 5);
    EXPECT(scores.list[0].points == 9210 && scores.list[0].level == 7 && scores.list[1].rank == 2 &&
           scores.list[2].rank == 1);
    ck_assert_str_eq(scores.list[0].name, "Zoë");
    EXPECT(scores_rank(&scores, &(ScoreTable){"breakout", "campaign", "normal"}, 2000) == 2);
    EXPECT(scores_rank(&scores, &(ScoreTable){"breakout", "campaign", "normal pure"}, 10) == 1);
    scores_free(&scores);
}

TEST(version_1_settings_open_whole_and_one_changes_alone)
{
    const char *const sample = install_sample("settings", "s/settings");
    Settings settings;
    EXPECT(settings_load("s", &settings, &error));
    static const int WANTED[SETTING_COUNT] = {DIFFICULTY_HARD, EFFECTS_OFF, KEYS_LATCH,
                                              GLYPHS_ASCII, COLOR_NEVER};
    EXPECT(memcmp(settings.values, WANTED, sizeof WANTED) == 0);
    EXPECT(settings_store("s", SETTING_KEYS, KEYS_TAP, &error));
    EXPECT_WITHIN(scratch_read("s/settings"), "effects: off\nkeys: tap\n");
    EXPECT(settings_store("s", SETTING_KEYS, KEYS_LATCH, &error));
    ck_assert_str_eq(scratch_read("s/settings"), sample);
}

TEST(settings_may_be_edited_by_hand)
{
    scratch_write("s/settings", "\xef\xbb\xbf"
                                "brickbird settings 1\r\n\r\n Keys :  LATCH \r\n");
    Settings settings;
    EXPECT(settings_load("s", &settings, &error));
    EXPECT(settings.values[SETTING_KEYS] == KEYS_LATCH &&
           settings.values[SETTING_DIFFICULTY] == DIFFICULTY_NORMAL);
}

TEST(a_version_1_run_opens_whole_and_is_saved_as_it_was)
{
    const char *const sample = install_sample("run", "s/old");
    SavedRuns runs;
    EXPECT(runs_load("s", &runs, &error) && runs.count == 1);
    SavedRun run = runs.list[0];
    EXPECT(run.difficulty == DIFFICULTY_HARD && run.ranked && !run.pure);

    Breakout *const game = court_start(run.source, NORMAL);
    breakout_resume(game, &run.progress);
    const GameStatus status = BREAKOUT.status(game);
    EXPECT(status.level == 2 && status.score == 2710 && status.lives == 2 &&
           status.phase == PHASE_WAITING);
    EXPECT(game->breakable_left == 4 && game->bricks[1].hits == 2);

    run.name = "new";
    EXPECT(breakout_progress(game, &run.progress) && runs_save("s", &run, &error));
    ck_assert_str_eq(scratch_read("s/new"), sample);
    runs_free(&runs);
}

TEST(a_run_saved_between_levels_goes_on_with_the_next)
{
    Breakout *const game = court_start("level:\nR\nlevel:\nBB", PURE);
    court_hit(game, 0, 0);
    BreakoutProgress progress;
    EXPECT(breakout_progress(game, &progress));
    EXPECT(progress.level == 1 && progress.score == 10 &&
           grid_count_breakable(&progress.grid) == 2);
}

TEST(a_version_1_draft_opens_whole)
{
    install_sample("draft", "s/1");
    Draft draft;
    EXPECT(drafts_find("s", "/elsewhere.lvl", &draft, &error) && !draft.name);
    EXPECT(drafts_find("s", "/home/player/towers.lvl", &draft, &error) && draft.pack.count == 2);
    ck_assert_str_eq(draft.pack.comments, "; Not finished.\n");
    ck_assert_str_eq(draft.pack.levels[1].title, "Second");
    drafts_free(&draft);
}

static const struct {
    const char *text, *message;
} UNREADABLE[] = {
    {"brickbird scores 2\nanything\n", "s/scores is from a newer brickbird"},
    {"brickbird scores 1\nrush\t-\t-\tmany\t0\tx\ty\n", "s/scores is damaged"},
    {"brickbird scores 1\nrush\t-\t-\t10", "s/scores is damaged"},
    {"", "s/scores is damaged"},
};

TEST_EACH(a_damaged_or_newer_file_is_reported_and_kept, COUNT_OF(UNREADABLE))
{
    scratch_write("s/scores", UNREADABLE[row].text);
    EXPECT(!add_score(10, "a"));
    EXPECT_WITHIN(error.message, UNREADABLE[row].message);
    ck_assert_str_eq(scratch_read("s/scores"), UNREADABLE[row].text);
}

TEST(a_damaged_run_does_not_hide_the_others)
{
    install_sample("run", "s/1");
    scratch_write("s/2", "brickbird run 1\npack: classic\n");
    SavedRuns runs;
    EXPECT(!runs_load("s", &runs, &error) && runs.count == 1);
    EXPECT_WITHIN(error.message, "s/2 is damaged");
    runs_free(&runs);
}

TEST(a_failed_write_leaves_the_old_file_whole)
{
    const char *const sample = install_sample("scores", "s/scores");
    struct rlimit room;
    getrlimit(RLIMIT_FSIZE, &room);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, room.rlim_max});
    const bool added = add_score(10, "a");
    setrlimit(RLIMIT_FSIZE, &room);
    EXPECT(!added);
    EXPECT_WITHIN(error.message, "cannot save s/scores");
    ck_assert_str_eq(scratch_read("s/scores"), sample);
    ck_assert_str_eq(scratch_run("ls -A s").out, ".lock\nscores\n");
}

TEST(fifty_processes_finishing_together_lose_no_score)
{
    int gate[2];
    EXPECT(pipe(gate) == 0);
    for (int i = 0; i < 50; i++)
        if (fork() == 0) {
            close(gate[1]);
            _exit(read(gate[0], &(char){0}, 1) == 0 && add_score(i, "a") ? 0 : 1);
        }
    close(gate[1]);
    for (int status = 0; wait(&status) > 0;)
        EXPECT(status == 0);
    ck_assert_int_eq(count_scores(), 50);
}

TEST(a_kill_at_any_moment_leaves_the_old_file_or_the_new)
{
    int count = 0;
    for (unsigned round = 0; round < 60; round++) {
        const pid_t writer = fork();
        if (writer == 0)
            while (add_score(round, "a"))
                continue;
        usleep(round * 83);
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        EXPECT(count_scores() >= count);
        count = count_scores();
    }
    EXPECT(add_score(1, "a"));
}

TEST(a_table_keeps_its_best_hundred)
{
    for (int points = 1; points <= 110; points++)
        EXPECT(add_score(points, "a"));
    ck_assert_int_eq(count_scores(), 100);
    EXPECT(strstr(scratch_read("s/scores"), "\t11\t") &&
           !strstr(scratch_read("s/scores"), "\t10\t"));
}

TEST(saving_through_a_link_keeps_the_link_and_the_permissions)
{
    install_sample("scores", "real");
    EXPECT(scratch_run("mkdir s; chmod 640 real; ln -s ../real s/scores").status == 0 &&
           add_score(7, "new"));
    EXPECT_WITHIN(scratch_read("real"), "new");
    ck_assert_str_eq(scratch_run("stat -c %a real; readlink s/scores").out, "640\n../real\n");
}
