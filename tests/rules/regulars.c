/* The visitors whom a kiosk knows by their keys. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "play/challenge.h"
#include "store/duels.h"
#include "store/regular_folder.h"
#include "store/regular_names.h"
#include "store/ssh_key.h"
#include "support/faults.h"
#include "support/headless.h"
#include "support/stored.h"
#include "ui/dialog.h"
#include "ui/player.h"

#define STORE "arcade/regulars"
#define TO_OPTIONS TO_MORE UP UP UP "\r"
/* From the top of the options. */
#define TO_NAME DOWN DOWN DOWN DOWN DOWN DOWN DOWN "\r"
#define TO_FORGET UP UP "\r"

enum { ANONYMOUS, ANN, BOB, DAY = 24 * 60 * 60 };

static const char *key_of(int visitor)
{
    return scratch_format("ssh-ed25519 AAAA%04d", visitor);
}

static const char *folder_of(int visitor)
{
    char *const path = regular_folder_path(STORE, key_of(visitor));
    const char *const folder = scratch_format("%s", path);
    free(path);
    return folder;
}

static const char *file_of(int visitor, const char *name)
{
    return scratch_format("%s/%s", folder_of(visitor), name);
}

static Headless *visit(int visitor, const char *arguments)
{
    scratch_write("arcade/levels/two.lvl", EASY_WIN TEN_POINTS);
    scratch_write("arcade/levels/win.lvl", EASY_WIN);
    scratch_write("auth", visitor ? scratch_format("publickey %s\n", key_of(visitor)) : "none\n");
    setenv("SSH_USER_AUTH", "auth", true);
    return headless_start(scratch_format("--kiosk arcade %s", arguments));
}

static void leave(Headless *game)
{
    headless_stop(game);
    app_free(&game->app);
}

static bool takes_name(Headless *game, const char *name)
{
    Error error;
    return player_change_name(&game->app, name, &error);
}

static Headless *win(Headless *game)
{
    PASS_UNTIL_SHOWN(headless_press(game, " "), "Your name:");
    headless_pass(game, 1);
    return game;
}

static Regular arrive(int visitor)
{
    Regular regular;
    Error error;
    EXPECT(regulars_arrive(&regular, STORE, key_of(visitor), &error));
    return regular;
}

TEST(only_a_whole_plain_public_key_is_read_from_sshd_s_file)
{
    static const char *const CASES[][2] = {
        {"publickey ssh-rsa AB+/cd==\n", "ssh-rsa AB+/cd=="},
        {"password\npublickey sk-a@b.com AAAA\npublickey ssh-rsa BBBB\n", "sk-a@b.com AAAA"},
        {"publickey a-cert-v01@openssh.com AAAA\npublickey ssh-rsa BBBB\n", "ssh-rsa BBBB"},
        {"publickey a-cert-v01@openssh.com AAAA\n"},
        {"hostbased ssh-rsa AAAA\n"},
        {"password publickey ssh-rsa AAAA\n"},
        {"publickey ssh-rsa AAAA"},
        {"publickey ssh-rsa AAA\n"},
        {"publickey ssh-rsa AAAA more\n"},
        {"publickey ssh-rsa \n"},
        {"publickey ../x AAAA\npublickey ssh-rsa BBBB\n"},
        {""}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scratch_write("auth", CASES[i][0]);
        char *const key = ssh_key_read("auth");
        ck_assert_pstr_eq(key, CASES[i][1]);
        free(key);
    }
    scratch_write("long", scratch_format("publickey ssh-rsa AAAA\n%*s\n", SSH_AUTH_BYTES_MAX, ""));
    EXPECT(mkfifo("pipe", 0600) == 0);
    EXPECT(!ssh_key_read("long") && !ssh_key_read("pipe") && !ssh_key_read("."));
    EXPECT(!ssh_key_read("missing") && !ssh_key_read(NULL));
}

TEST(a_key_brings_back_all_that_is_its_own_and_nothing_of_another_s)
{
    Error error;
    DuelRecord duels;
    Headless *const first = visit(ANN, "breakout two");
    PASS_UNTIL_SHOWN(headless_press(first, " "), "LEVEL 2/2");
    app_change_setting(&first->app, SETTING_KEYS, KEYS_LATCH);
    EXPECT(takes_name(first, "Ann") && duels_add(&first->app.directories, true, &duels, &error));
    Challenge today = challenge_of_today(&first->app);
    EXPECT(challenge_attempt(&today, &first->app) == RANKED);
    leave(first);
    ck_assert_str_eq(stored_names("arcade"), "levels lobby regulars ");

    for (int visitor = ANONYMOUS; visitor <= BOB; visitor++) {
        const bool is_ann = visitor == ANN;
        Headless *const game = visit(visitor, "");
        App *const app = &game->app;
        ck_assert_str_eq(player_name(app), is_ann ? "Ann" : "player");
        EXPECT((strstr(headless_screen(game), "Hi, ") != NULL) == is_ann);
        EXPECT((strstr(headless_screen(game), "Continue: two 2") != NULL) == is_ann);
        EXPECT((app->settings.values[SETTING_KEYS] == KEYS_LATCH) == is_ann);
        EXPECT((progress_of_source(&app->progress, "two") == PACK_PLAYED) == is_ann);
        EXPECT(duels_load(&app->directories, &duels, &error) && duels.won == is_ann);
        EXPECT(challenge_open(&today, app) == (is_ann ? UNRANKED_PRACTICE : RANKED));
        EXPECT(today.streak == is_ann);
        leave(game);
    }
    EXPECT(file_exists(folder_of(ANN)) && !file_exists(folder_of(BOB)));
}

TEST_EACH(a_folder_opens_only_to_the_whole_key, 2)
{
    scratch_write(file_of(ANN, "settings"), "brickbird settings 1\nname: Other\n");
    if (row) /* as if its hash were the same */
        stored_install("key.v1", file_of(ANN, "key"));
    Headless *const game = visit(ANN, "");
    EXPECT_WITHIN(game->app.exit_message.message, "this visit is anonymous");
    ck_assert_str_eq(player_name(&game->app), "player");
    app_change_setting(&game->app, SETTING_KEYS, KEYS_LATCH);
    leave(game);
    ck_assert_str_eq(scratch_read(file_of(ANN, "settings")), "brickbird settings 1\nname: Other\n");
}

TEST(a_folder_of_version_1_is_found_and_opens)
{
    stored_install("key.v1", STORE "/7493b3ce54793e18/key");
    scratch_write(STORE "/7493b3ce54793e18/settings", "brickbird settings 1\nname: Old\n");
    setenv("SSH_USER_AUTH", scratch_source("tests/data/ssh-user-auth"), true);
    SHOWS(headless_start("--kiosk arcade"), "Hi, Old");
}

TEST_EACH(a_taken_name_is_refused_and_asked_for_again, 2)
{
    EXPECT(takes_name(visit(ANN, ""), "Zoë"));
    Headless *const game = win(visit(row ? BOB : ANONYMOUS, "breakout win"));
    PRESS_TO_SHOW(game, " ZOË \r", "Somebody else is called ZOË.");
    EXPECT(((const Dialog *)game->app.screens.top)->has_banner);
    PRESS_TO_SHOW(game, "Bob\r\r", "Play again");
    EXPECT_WITHIN(scratch_read("arcade/scores"), "\tBob\t");
}

TEST(a_name_is_free_once_given_up_and_the_default_is_nobody_s)
{
    Headless *const ann = visit(ANN, "");
    Headless *const bob = visit(BOB, "");
    PRESS_TO_SHOW(ann, TO_OPTIONS TO_NAME "Ann\r", "Name: Ann");
    EXPECT(takes_name(ann, "ANN") && !takes_name(bob, " ann "));
    EXPECT(takes_name(ann, "Player") && takes_name(bob, "player"));
    ck_assert_str_eq(stored_names(STORE "/names"), "");
    EXPECT(takes_name(bob, "../Ann") && !takes_name(ann, "../ann"));
    EXPECT(rename(folder_of(BOB), "deleted by the host") == 0 && takes_name(ann, "../ann"));
}

TEST_EACH(no_score_goes_in_under_a_name_that_has_since_become_another_s, 2)
{
    Headless *const game = visit(row ? ANN : ANONYMOUS, "breakout win");
    EXPECT(takes_name(game, "Ann") && takes_name(visit(ANN, ""), "Anne"));
    EXPECT(takes_name(visit(BOB, ""), "Ann"));
    win(game);
    EXPECT_WITHIN(scratch_read("arcade/scores"), row ? "\tAnne\t" : "\tplayer\t");
}

static bool race(int visitor)
{
    Error error;
    DuelRecord duels;
    const Regular shared = arrive(ANN);
    return duels_add(&(Directories){.player = shared.folder}, visitor % 2, &duels, &error) &&
           regular_names_take(STORE, arrive(visitor).folder, "Ace", &error);
}

TEST(in_a_race_one_key_gets_the_name_and_every_duel_is_counted)
{
    enum { RACERS = 6 };
    int gate[2] = {0};
    EXPECT(pipe(gate) == 0);
    for (int i = 0; i < RACERS; i++)
        if (fork() == 0) {
            close(gate[1]);
            _exit(read(gate[0], &(char){0}, 1) == 0 && race(BOB + i) ? 0 : 1);
        }
    close(gate[1]);
    int winners = 0;
    for (int status = 0; wait(&status) > 0;)
        winners += status == 0;
    ck_assert_int_eq(winners, 1);
    ck_assert_str_eq(scratch_read(file_of(ANN, "duels")), "brickbird duels 1\nwon: 3\nlost: 3\n");
}

TEST(a_duel_record_opens_and_a_damaged_or_newer_one_is_left_alone)
{
    Error error;
    DuelRecord duels;
    stored_install("duels.v1", STATE "/duels");
    EXPECT(duels_add(stored_directories(), false, &duels, &error));
    EXPECT(duels.won == 12 && duels.lost == 8);
    static const char *const UNUSABLE[] = {"brickbird duels 1\nwon: 3\n", "brickbird duels 2\n"};
    for (int i = 0; i < COUNT_OF(UNUSABLE); i++) {
        scratch_write(STATE "/duels", UNUSABLE[i]);
        EXPECT(!duels_add(stored_directories(), true, &duels, &error));
        ck_assert_str_eq(scratch_read(STATE "/duels"), UNUSABLE[i]);
    }
}

TEST(forget_me_asks_first_erases_all_but_scores_and_nothing_comes_back)
{
    Headless *const earlier = win(visit(ANN, "breakout win"));
    headless_await_saves(headless_press(earlier, "Ann\r"));
    Headless *const game = visit(ANN, "");
    headless_resize(game, 40, 14);
    PRESS_TO_SHOW(game, TO_OPTIONS TO_FORGET, "stay.");
    PRESS_TO_SHOW(game, "\r", "Name: Ann");
    PRESS_TO_SHOW(game, "\ry", "your key is in use");
    headless_await_saves(game); /* its child has a copy of both visits' locks */
    leave(earlier);

    PRESS_TO_SHOW(game, "x\r", "Yes, forget me");
    game->app.progress.entries[0].is_changed = true;
    app_store_progress(&game->app);
    PRESS_TO_SHOW(game, "y", "anonymous");
    PRESS_TO_SHOW(game, "\r", "Name: player");
    LACKS(game, "Forget me");
    EXPECT(game->app.progress.count == 0 && takes_name(game, "Ann"));
    app_change_setting(&game->app, SETTING_KEYS, KEYS_LATCH);
    leave(game);
    ck_assert_str_eq(stored_names(STORE), "names ");
    ck_assert_str_eq(stored_names(STORE "/names"), "");
    EXPECT_WITHIN(scratch_read("arcade/scores"), "\tAnn\t");
}

TEST(one_who_only_looks_leaves_nothing_when_the_last_visit_ends)
{
    Headless *const first = visit(ANN, "breakout two");
    Headless *const second = visit(ANN, "");
    leave(first);
    EXPECT(file_exists(file_of(ANN, "key")));
    leave(second);
    ck_assert_str_eq(stored_names(STORE), "");
}

static void set_age(const char *path, int days)
{
    const struct timespec then = {.tv_sec = time(NULL) - (time_t)days * DAY};
    EXPECT(utimensat(AT_FDCWD, path, (struct timespec[]){then, then}, 0) == 0);
}

static void store_regular(int visitor, int days_since_first, int days_since_last)
{
    scratch_write(file_of(visitor, "key"),
                  scratch_format("brickbird key 1\n%s\n", key_of(visitor)));
    scratch_write(file_of(visitor, "daily"), "");
    set_age(file_of(visitor, "key"), days_since_first);
    set_age(folder_of(visitor), days_since_last);
}

TEST(the_longest_away_go_first_but_later_if_they_came_back_and_never_while_connected)
{
    enum { KILLED = 1, LONG_GONE, LAST_WEEK, TODAY, CAME_BACK, CONNECTED, LOOKING };
    scratch_write(file_of(KILLED, "key"), "");
    store_regular(LONG_GONE, 300, 200);
    store_regular(LAST_WEEK, 7, 7);
    store_regular(TODAY, 0, 0);
    store_regular(CAME_BACK, 60, 30);
    static Regular present[2];
    present[0] = arrive(CONNECTED);
    present[1] = arrive(LOOKING);
    store_regular(CONNECTED, 999, 999);
    for (int last_gone = KILLED; last_gone <= CONNECTED; last_gone++) {
        regulars_trim(STORE, CONNECTED - last_gone);
        for (int visitor = KILLED; visitor <= LOOKING; visitor++)
            EXPECT(file_exists(folder_of(visitor)) ==
                   (visitor > last_gone || visitor >= CONNECTED));
    }
    regulars_leave(&present[0], STORE);
    regulars_leave(&present[1], STORE);
}

TEST(in_a_full_store_only_a_newcomer_who_saves_pushes_one_out)
{
    store_regular(ANN, 9, 9);
    store_regular(BOB, 0, 0);
    for (int i = 2; i < REGULARS_MAX; i++) /* links, which are quicker to make than folders */
        EXPECT(symlink(basename(folder_of(BOB)), folder_of(BOB + i)) == 0);
    for (int saves = 0; saves <= 1; saves++) {
        Regular newcomer = arrive(2 * REGULARS_MAX);
        if (saves)
            scratch_write(file_of(2 * REGULARS_MAX, "daily"), "");
        regulars_leave(&newcomer, STORE);
        EXPECT(file_exists(folder_of(ANN)) == !saves);
        EXPECT(file_exists(folder_of(2 * REGULARS_MAX)) == saves);
    }
}

TEST_EACH(a_run_too_many_or_too_large_is_ended_and_scored, 2)
{
    Headless *const game = visit(ANN, "breakout two");
    const char *const run = scratch_read(scratch_source("tests/data/run.v2"));
    const int count = row ? 2 : REGULAR_RUNS_MAX;
    for (int i = 0; i < count; i++)
        scratch_write(file_of(ANN, scratch_format("runs/%d", i)),
                      scratch_format("%s%*s", run, row ? REGULAR_RUN_BYTES_MAX / 2 : 0, ""));
    set_age(file_of(ANN, "runs/1"), 1);
    leave(headless_press(game, " "));
    EXPECT(!file_exists(file_of(ANN, "runs/1")));
    ck_assert_int_eq(scratch_count(stored_names(file_of(ANN, "runs")), " "), count);
    ck_assert_int_eq(scratch_count(scratch_read("arcade/scores"), "\t2710\t"), 1);
}

/* What a visit was told had been kept, shared with the process that may be killed. */
static struct {
    bool is_renamed, has_won_duel, has_stars;
} * kept;

static void earn_stars(Headless *game)
{
    headless_resize(game, WINDOW_COLUMNS_MIN, WINDOW_ROWS_MIN);
    PASS_UNTIL_SHOWN(headless_press(game, " "), "LEVEL 2/2");
    headless_await_saves(game);
}

static void visit_again(void)
{
    Error error;
    DuelRecord duels;
    Headless *const game = headless_try_start("--kiosk arcade breakout more", &error);
    if (!game || !game->app.regular.folder)
        return;
    kept->is_renamed = takes_name(game, "Anna");
    kept->has_won_duel = duels_add(&game->app.directories, true, &duels, &error);
    earn_stars(game);
    leave(game);
    kept->has_stars = true;
}

static void expect_regular_whole(int number)
{
    Error error;
    DuelRecord duels;
    Headless *const ann = visit(ANN, "");
    const App *const app = &ann->app;
    const char *const name = scratch_format("%s", player_name(app));
    ck_assert_msg(!*app->exit_message.message, "operation %d: %s", number,
                  app->exit_message.message);
    EXPECT(strcmp(name, "Anna") == 0 || (!kept->is_renamed && strcmp(name, "Ann") == 0));
    EXPECT(duels_load(&app->directories, &duels, &error));
    EXPECT(duels.won == 2 || (!kept->has_won_duel && duels.won == 1));
    EXPECT(progress_of_source(&app->progress, "two") == PACK_PLAYED);
    ck_assert_msg(!kept->has_stars || progress_of_source(&app->progress, "more") == PACK_PLAYED,
                  "operation %d lost stars", number);
    leave(ann);
    Headless *const bob = visit(BOB, "");
    EXPECT(!takes_name(bob, name) && takes_name(bob, strcmp(name, "Ann") == 0 ? "Anna" : "Ann"));
    leave(bob);
}

TEST_EACH(a_regular_keeps_name_stars_and_duels_whichever_file_operation_goes_wrong, 2)
{
    kept = mmap(NULL, sizeof *kept, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    faults_reset();
    for (int number = 0, operations = 0; number <= operations; number++) {
        Error error;
        DuelRecord duels;
        scratch_enter();
        scratch_write("arcade/levels/more.lvl", "level:\n0,200,0,480,10,\nG\n" TEN_POINTS);
        Headless *const first = visit(ANN, "breakout two");
        earn_stars(first);
        EXPECT(takes_name(first, "Ann") &&
               duels_add(&first->app.directories, true, &duels, &error));
        leave(first);

        memset(kept, 0, sizeof *kept);
        const int made = faults_run(visit_again, row ? FAULT_KILL : FAULT_ERROR, number);
        if (number == 0) {
            operations = made;
            EXPECT(kept->is_renamed && kept->has_won_duel && kept->has_stars);
        }
        expect_regular_whole(number);
    }
}
