/* The high scores' file. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "levels/loader.h"
#include "store/record.h"
#include "support/court.h"
#include "support/faults.h"
#include "support/harness.h"
#include "support/stored.h"

#define SCORES STATE "/scores"
#define SAMPLE_SCORES                                                                              \
    "campaign-1 normal 1 Zoë 9210\ncampaign-1 normal 2 player 1450\nclassic hard pure 1 A. "      \
    "Player "                                                                                      \
    "1260\n- - 1 player 880\n"

static const ScoreTable RUSH = {.game = "rush", .pack = SCORE_NONE, .mode = SCORE_NONE};
static Error error;

/* Returns its rank, or -1 on failure. */
static int enter_in(ScoreTable table, int64_t points, const char *name, const char *run)
{
    int rank = 0;
    const Score score = {
        .table = table, .points = points, .name = name, .date = "2027-01-02", .run = run};
    return scores_enter(stored_directories(), &score, &rank, &error) ? rank : -1;
}

static int enter(int64_t points, const char *name)
{
    char *const run = record_new_name();
    const int rank = enter_in(RUSH, points, name, run);
    free(run);
    return rank;
}

static ScoreTable table_of(const char *source)
{
    return (ScoreTable){.game = "breakout",
                        .pack = source,
                        .identity = loader_identity(&stored_directories()->packs, source),
                        .mode = "normal"};
}

static int count_scores(void)
{
    return scratch_count(scratch_read(SCORES), "\n") - 1;
}

TEST(version_1_opens_whole_and_stays_whole_when_a_score_is_added)
{
    stored_install("scores.v1", SCORES);
    ck_assert_str_eq(stored_scores(), SAMPLE_SCORES);
    ck_assert_int_eq(enter(880, "a\tb\n"), 2);
    ck_assert_str_eq(stored_scores(), SAMPLE_SCORES "- - 2 a?b? 880\n");
    EXPECT_WITHIN(scratch_read(SCORES),
                  "brickbird scores 2\nbreakout\tcampaign-1\tnormal\t9210\t7\tZoë\t2027-01-02\t");
}

TEST(version_2_opens_whole)
{
    stored_install("scores.v2", SCORES);
    ck_assert_str_eq(stored_scores(), SAMPLE_SCORES);
}

TEST(a_pack_s_identity_never_changes_and_ignores_all_but_what_is_played)
{
    EXPECT(pack_identity(court_pack("classic")) == UINT64_C(0x10aeeeeb6812b348));
    const uint64_t plain = pack_identity(court_pack("level:\nR@B(W)"));
    EXPECT(pack_identity(court_pack(
               "; Hello.\npack: P\nlevel: A\n35,35,5,25,10,\nr @b(wide) -\n-")) == plain);
    EXPECT(pack_identity(court_pack("level:\nR@B")) != plain &&
           pack_identity(court_pack("level:\nR-@B(W)")) != plain);
}

TEST(a_run_that_is_entered_again_is_changed_and_not_added)
{
    EXPECT(enter(20, "other") == 1 && enter_in(RUSH, 20, "first", "run") == 2);
    EXPECT(enter(20, "later") == 3 && enter_in(RUSH, 20, "second", "run") == 2);
    ck_assert_str_eq(stored_scores(), "- - 1 other 20\n- - 2 second 20\n- - 3 later 20\n");
}

TEST(version_1_tables_of_one_pack_become_one_and_lose_no_entry)
{
    scratch_write("copy.lvl", scratch_read(scratch_source("levels/classic.lvl")));
    const char *text = "brickbird scores 1\n";
    for (int i = 0; i < 2 * SCORES_PER_TABLE; i++)
        text = scratch_format("%sbreakout\t%s\tnormal\t%d\t1\tx\t2027-01-01\n", text,
                              i % 2 ? "classic" : scratch_format("%s/copy.lvl", getenv("HOME")),
                              10 + i);
    scratch_write(SCORES, text);
    EXPECT_WITHIN(stored_scores(), "classic normal 200 x 10\n");
    EXPECT(enter_in(table_of("classic"), 5000, "new", "run") == 1 && count_scores() == 200);
}

TEST(scores_follow_a_pack_that_is_edited_and_leave_its_copies)
{
    scratch_write("a.lvl", "level:\nR");
    scratch_write("bb.lvl", "level:\nR");
    EXPECT(enter_in(table_of("./a.lvl"), 10, "a", "1") == 1 &&
           enter_in(table_of("./bb.lvl"), 5, "b", "2") == 2);
    scratch_write("a.lvl", "level:\nRR");
    EXPECT(enter_in(table_of("./a.lvl"), 7, "a", "3") == 2);
    ck_assert_str_eq(stored_scores(),
                     "a.lvl normal 1 a 10\na.lvl normal 2 a 7\nbb.lvl normal 1 b 5\n");
}

static const char *const BAD_LINES[] = {"rush - -\t70\t0\tx\t2027-01-01",
                                        "rush\t-\t-\tmany\t0\tx\ty", "rush\t-\t-\t10"};

TEST_EACH(a_bad_line_is_named_and_kept_and_the_rest_works, COUNT_OF(BAD_LINES))
{
    scratch_write(
        SCORES, scratch_format(
                    "\nbrickbird scores 1\r\n   \r\n%s\nrush\t-\t-\t30\t0\tok\t2027-01-01 \r\n\t\n",
                    BAD_LINES[row]));
    const Outcome outcome = scratch_run("brickbird scores");
    EXPECT_WITHIN(outcome.err, "scores:4: this line is not a score");
    EXPECT_WITHIN(outcome.out, "\t1\tok\t30\t-\t2027-01-01\n");
    EXPECT(enter(20, "new") == 2);
    EXPECT_WITHIN(scratch_read(SCORES), scratch_format("\n%s\n", BAD_LINES[row]));
}

TEST(blank_lines_and_an_empty_file_are_nothing)
{
    scratch_write(SCORES, "");
    EXPECT(enter(10, "a") == 1);
    scratch_write(SCORES, scratch_format("%s  \n\n", scratch_read(SCORES)));
    const Outcome outcome = scratch_run("brickbird scores");
    EXPECT(outcome.status == 0 && !*outcome.err && enter(20, "b") == 1 && count_scores() == 2);
}

TEST_EACH(a_newer_or_foreign_file_is_reported_and_kept, 2)
{
    const char *const text = row ? "brickbird scores 3\nanything\n" : "a shopping list\n";
    scratch_write(SCORES, text);
    EXPECT(enter(10, "a") < 0);
    EXPECT_WITHIN(error.message,
                  row ? "scores is from a newer brickbird" : "scores:1: this line should be");
    ck_assert_str_eq(scratch_read(SCORES), text);
}

TEST(a_failed_write_leaves_the_old_file_whole)
{
    const char *const sample = stored_install("scores.v1", SCORES);
    struct rlimit room;
    getrlimit(RLIMIT_FSIZE, &room);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, room.rlim_max});
    const int rank = enter(10, "a");
    setrlimit(RLIMIT_FSIZE, &room);
    EXPECT(rank < 0);
    EXPECT_WITHIN(error.message, "cannot save");
    ck_assert_str_eq(scratch_read(SCORES), sample);
    ck_assert_str_eq(stored_names(STATE), "scores ");
}

TEST_EACH(a_file_system_without_locks_or_modes_still_saves, 2)
{
    stored_install("scores.v1", SCORES);
    faults_reset();
    faults_refuse(row ? "flock" : "fchmod", row ? ENOLCK : EPERM);
    EXPECT(enter(10, "a") == 2 && count_scores() == 5);
}

TEST(fifty_processes_finishing_together_lose_no_score)
{
    int gate[2];
    EXPECT(pipe(gate) == 0);
    for (int i = 0; i < 50; i++)
        if (fork() == 0) {
            close(gate[1]);
            _exit(read(gate[0], &(char){0}, 1) == 0 && enter(i, "a") > 0 ? 0 : 1);
        }
    close(gate[1]);
    for (int status = 0; wait(&status) > 0;)
        EXPECT(status == 0);
    ck_assert_int_eq(count_scores(), 50);
}

TEST(a_table_keeps_its_best_hundred)
{
    for (int points = 1; points <= 110; points++)
        EXPECT(enter(points, "a") == 1);
    EXPECT(enter(11, "late") == 0 && count_scores() == 100);
    EXPECT(strstr(scratch_read(SCORES), "\t11\t") && !strstr(scratch_read(SCORES), "\t10\t"));
}

TEST(saving_through_a_link_keeps_the_link_and_the_permissions)
{
    stored_install("scores.v1", "real");
    EXPECT(scratch_run("mkdir -p " STATE "; chmod 640 real; ln -s \"$PWD/real\" " SCORES).status ==
               0 &&
           enter(7, "new") > 0);
    EXPECT_WITHIN(scratch_read("real"), "new");
    ck_assert_str_eq(scratch_run("stat -c %a real; test -L " SCORES " && echo link").out,
                     "640\nlink\n");
}

TEST(what_killed_writers_left_is_cleared_away_but_not_a_live_one_s_file)
{
    const pid_t dead = fork();
    if (dead == 0)
        _exit(0);
    waitpid(dead, NULL, 0);
    const char *const live = scratch_format(".brickbird-%d.tmp", getppid());
    const char *const names[] = {scratch_format(".brickbird-%d.tmp", dead), ".brickbird-aB3xyz",
                                 live};
    for (int i = 0; i < COUNT_OF(names); i++)
        scratch_write(scratch_format(STATE "/%s", names[i]), "half");
    EXPECT(enter(10, "a") == 1);
    ck_assert_str_eq(stored_names(STATE), scratch_format("%s scores ", live));
}

enum { OWNER = 54321 };

static bool enters_as_owner(void)
{
    const pid_t child = fork();
    if (child == 0)
        _exit(setgid(OWNER) == 0 && setuid(OWNER) == 0 && enter(20, "owner") == 1 ? 0 : 1);
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
}

TEST_EACH(root_never_locks_the_owner_of_a_home_out, 2)
{
    harness_require(getuid() == 0, "root");
    EXPECT(scratch_run(scratch_format("chmod 711 ..; chown %d .", OWNER)).status == 0);
    EXPECT(enter(10, "root") == 1);
    ck_assert_str_eq(scratch_run("find .local -user root").out, "");
    if (row == 1) /* as version 1.0.0 left them */
        EXPECT(scratch_run("cd " STATE "; touch .lock; chown root scores").status == 0);
    EXPECT(enters_as_owner() && count_scores() == 2);
}

TEST(text_stays_text_for_spreadsheets_and_readers_of_tsv)
{
    static const char *const NAMES[] = {"=1+1", "+1", "-1+1", "@SUM(A1)", "\"a", " =1"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        EXPECT(enter(10, NAMES[i]) > 0);
        EXPECT_WITHIN(scratch_run("brickbird scores").out,
                      scratch_format("rush\t-\t-\t%d\t'%s\t10\t", i + 1, NAMES[i]));
    }
    scratch_write("=p.lvl", "level: =1+1\nR");
    EXPECT_WITHIN(scratch_run("brickbird check =p.lvl").out, "\n'=p\t1\t'=1+1\t1\t0\n");
}
