/* A seeded run of play and editing, killed or given a failing write at each file operation in turn.
 */
#include <stdlib.h>
#include <sys/mman.h>

#include "base/directory.h"
#include "levels/loader.h"
#include "play/play.h"
#include "play/saved_runs.h"
#include "store/drafts.h"
#include "support/faults.h"
#include "support/headless.h"
#include "support/stored.h"

enum { SHARES = 4 };

/* What the player has been led to believe, shared with the process that may be killed. */
typedef struct {
    uint64_t seed;
    int runs_served;
    int runs_on_disk; /* the most that were ever saved or scored */
    int levels_saved, levels_drafted;
    bool finished;
} Belief;

static Belief *belief;

static bool shows(Headless *player, const char *text)
{
    return strstr(headless_screen(player), text);
}

/* Reading a directory is no operation that can be made to fail. */
static int count_files(const char *directory)
{
    Names names = directory_list(directory, "*");
    const int count = names.count;
    directory_free_names(&names);
    return count;
}

/* Reading the pack may be what fails. */
static Headless *start(const char *arguments)
{
    Error error;
    Headless *player = headless_try_start(arguments, &error);
    if (!player)
        player = headless_start(arguments);
    headless_resize(player, WINDOW_COLUMNS_MIN, WINDOW_ROWS_MIN);
    return player;
}

static void press(Headless *player, const char *keys)
{
    headless_press(player, keys);
    headless_await_saves(player);
    if (shows(player, "Try again")) {
        headless_pass(player, 1);
        headless_press(player, "\r");
    }
}

static void serve_a_new_run(Headless *player)
{
    const int files = count_files(STATE "/runs");
    belief->runs_served++;
    press(player, " ");
    if (count_files(STATE "/runs") > files)
        belief->runs_on_disk = belief->runs_served;
    headless_pass(player, 6);
    SHOWS(player, "LEVEL 2/2");
    headless_await_saves(player);
}

static void sign_and_play_again(Headless *player, const char *name)
{
    headless_pass(player, 1);
    press(player, "");
    press(player, scratch_format("%s\r", name));
    if (shows(player, "HIGH SCORES"))
        press(player, "\r");
    press(player, "p");
}

/* Each way of leaving a run once, in an order that the seed picks. */
static void play(Rng *rng)
{
    Headless *player = start("breakout p.lvl");
    const int first = rng_below(rng, 4);
    for (int i = 0; i < 4; i++) {
        serve_a_new_run(player);
        headless_pass(player, rng_between(rng, 0, 1));
        switch ((first + i) % 4) {
        case 0: press(player, "pr\r"); break;
        case 1:
            press(player, "p" DOWN DOWN "\ry");
            sign_and_play_again(player, "Ann");
            break;
        case 2:
            press(player, " ");
            headless_pass(player, 6);
            sign_and_play_again(player, "Bo");
            break;
        default:
            press(player, "qy");
            player = start("breakout p.lvl");
            press(player, "c");
            headless_stop(player);
            player = start("breakout p.lvl");
        }
    }
    headless_stop(player);
}

static void edit(Rng *rng)
{
    Headless *const author = start("edit mine.lvl");
    for (int levels = 2; levels <= 4; levels++) {
        press(author, rng_chance(rng, 0.5) ? "n " : "y");
        headless_pass(author, 1.9);
        headless_await_saves(author);
        if (!shows(author, "cannot save"))
            belief->levels_drafted = levels;
        if (levels == 4)
            break;
        press(author, "s");
        if (shows(author, "Saved "))
            belief->levels_saved = levels;
        else if (shows(author, "has changed")) /* the file could not be read, so it cannot tell */
            press(author, ESCAPE);
    }
    headless_stop(author);
}

static void play_and_edit(void)
{
    Rng rng = {belief->seed};
    play(&rng);
    edit(&rng);
    belief->finished = true;
}

/* Returns how many operations there were. */
static int run_with(Fault fault, int number, uint64_t seed)
{
    scratch_enter();
    scratch_write("p.lvl", EASY_WIN EASY_WIN);
    scratch_write("mine.lvl", "level:\nR");
    *belief = (Belief){.seed = seed, .levels_saved = 1};
    return faults_run(play_and_edit, fault, number);
}

static int count_runs_once_each(App *app)
{
    SavedRuns runs = saved_runs_list(app);
    Scores scores;
    Error error;
    ck_assert_msg(scores_load(&app->directories, NULL, &scores, &error), "%s", error.message);
    for (int i = 0; i < scores.count; i++) {
        for (int j = 0; j < runs.count; j++)
            EXPECT(strcmp(scores.list[i].run, runs.list[j].name) != 0);
        for (int j = 0; j < i; j++)
            EXPECT(strcmp(scores.list[i].run, scores.list[j].run) != 0);
    }
    for (int i = 0; i < runs.count; i++) {
        ck_assert_msg(play_open_saved(app, &runs.list[i], &error), "%s", error.message);
        screen_close(app->screens.top);
        screen_settle(&app->screens);
    }
    const int count = runs.count + scores.count;
    scores_free(&scores);
    saved_runs_free(&runs);
    return count;
}

static void expect_levels_kept(const App *app)
{
    Pack pack;
    Draft draft;
    Claim claim;
    Error error;
    EXPECT(loader_open(&app->directories.packs, "mine.lvl", &pack, &error));
    EXPECT(drafts_find(app->directories.drafts, NULL, &draft, &claim, &error));
    ck_assert_int_ge(pack.count, belief->levels_saved);
    ck_assert_int_ge(max_int(pack.count, draft.pack.count), belief->levels_drafted);
    drafts_free(&draft);
    claim_release(&claim);
    pack_free(&pack);
}

static void expect_nothing_lost(Fault fault, int number)
{
    Headless *const next = headless_start("juggle");
    const int runs = count_runs_once_each(&next->app);
    const int least = belief->finished ? belief->runs_served : belief->runs_on_disk;
    ck_assert_msg(runs >= least && runs <= belief->runs_served, "operation %d: %d runs of %d",
                  number, runs, belief->runs_served);
    expect_levels_kept(&next->app);
    ck_assert_msg(!*next->app.exit_message.message, "operation %d: %s", number,
                  next->app.exit_message.message);
    ck_assert_msg(belief->finished == (fault != FAULT_KILL), "operation %d", number);
    EXPECT(!strstr(stored_names(STATE "/runs"), ".brickbird-") &&
           !strstr(stored_names(STATE "/drafts"), ".brickbird-"));
    headless_stop(next);
}

TEST_EACH(nothing_is_lost_whichever_file_operation_goes_wrong, 2 * SHARES)
{
    const Fault fault = row % 2 ? FAULT_KILL : FAULT_ERROR;
    const uint64_t seed = (uint64_t)row % 2;
    belief = mmap(NULL, sizeof *belief, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

    faults_reset();
    const int operations = run_with(FAULT_NONE, 0, seed);
    expect_nothing_lost(FAULT_NONE, 0);
    EXPECT(operations > 100 && belief->runs_on_disk == 4 && belief->levels_drafted == 4);
    for (int number = 1 + row / 2; number <= operations; number += SHARES) {
        run_with(fault, number, seed);
        expect_nothing_lost(fault, number);
    }
}
