/* Options, errors, and the commands that need no terminal. */
#include <stdlib.h>

#include "play/game_list.h"
#include "support/screen_checks.h"

static const struct {
    const char *arguments;
    int status;
    const char *message;
} REFUSALS[] = {
    {"--frobnicate", 2, "unknown option '--frobnicate'; see 'brickbird --help'"},
    {"-x", 2, "unknown option '-x'"},
    {"pong", 2, "unknown command 'pong'"},
    {"juggle extra", 2, "juggle does not take 'extra'"},
    {"check", 2, "check needs PACK..."},
    {"edit ''", 2, "edit needs FILE"},
    {"breakout --level", 2, "--level needs a value"},
    {"breakout --level 0", 2, "--level takes a number from 1"},
    {"breakout classic --level 8", 2, "the last level of classic is 7"},
    {"brekaout", 2, "did you mean 'breakout'?"},
    {"Dual", 2, "did you mean 'duel'?"},
    {"score", 2, "did you mean 'scores'?"},
    {"classic", 2, "put 'breakout' before it"},
    {"xylophone", 2, "unknown command 'xylophone'; see"},
    {"--colour=256", 2, "did you mean '--color'?"},
    {"a.lvl b.lvl", 2, "breakout does not take 'b.lvl'"},
    {"missing.lvl", 1, "missing.lvl: no such pack or file"},
    {"add classic", 1, "classic: No such file"},
    {"add /dev/null", 1, "is not a file"},
    {"--pure=yes", 2, "--pure takes no value"},
    {"--seed -1", 2, "--seed takes a number"},
    {"--seed 18446744073709551616", 2, "--seed takes a number"},
    {"--fps 1.5", 2, "--fps takes a number from 1 to 60, not '1.5'"},
    {"--color blue", 2, "--color takes auto|always|never|256|24bit, not 'blue'"},
    {"breakout --rush", 2, "--rush does not go with breakout"},
    {"edit x --kiosk .", 2, "--kiosk does not go with edit"},
    {"--visitors 5", 2, "--visitors goes only with --kiosk"},
    {"--kiosk . --visitors 0", 2, "--visitors takes a number from 1"},
    {"--kiosk nowhere", 1, "no such directory"},
    {"breakout nothing", 1, "nothing: no such pack or file"},
    {"breakout \"$(printf 'a\\033[2J')\"", 1, "a?[2J: no such pack"},
    {"breakout ./nothing.lvl", 1, "./nothing.lvl: No such file"},
    {"breakout bad.lvl", 1, "bad.lvl:2:2: unknown character 'x'"},
    {"edit /bin/sh", 1, "/bin/sh: this is binary"},
    {"breakout draft.lvl", 1, "draft has nothing to break"},
    {"check /dev/zero", 1, "/dev/zero: this is binary"},
    {"check /bin/sh", 1, "/bin/sh: this is binary"},
    {"check /", 1, "/: Is a directory"},
};

TEST_EACH(bad_input_gets_one_message_and_leaves_the_terminal_alone, COUNT_OF(REFUSALS))
{
    scratch_write("bad.lvl", "level:\nRx\n");
    scratch_write("draft.lvl", "level:\ndraft:\n");
    Session *const session =
        session_start(scratch_format("brickbird %s", REFUSALS[row].arguments), (TerminalKind){0});
    ck_assert_int_eq(session_finish(session), REFUSALS[row].status);
    EXPECT_WITHIN(session->output, REFUSALS[row].message);
    EXPECT(scratch_count(session->output, "\n") == 1 && !strchr(session->output, '\033'));
    screen_expect_restored(session);
}

TEST_EACH(an_unusable_terminal_gets_a_cause_and_a_cure, 4)
{
    static const char *const COMMANDS[] = {
        "env -u TERM brickbird", "env TERM=dumb brickbird juggle", "brickbird flappy </dev/null",
        "brickbird breakout >/dev/null"};
    Session *const session = session_start(COMMANDS[row], (TerminalKind){0});
    ck_assert_int_eq(session_finish(session), 1);
    EXPECT_WITHIN(session->output, "ssh -t");
    EXPECT(scratch_count(session->output, "\n") == 1 && !strchr(session->output, '\033'));
}

TEST(an_endless_stream_is_refused_at_the_limit)
{
    const Outcome outcome = scratch_run("yes '; more' 2>/dev/null | brickbird check /dev/stdin");
    EXPECT(outcome.status == 1 && !*outcome.out);
    EXPECT_WITHIN(outcome.err, "larger than the limit of 16 MB");
}

TEST(check_prints_a_row_for_each_level_and_goes_on_past_a_bad_pack)
{
    scratch_write("two.lvl", "level: Café\tbar\033[2J\nR!W!W\nlevel:\n#RB\n");
    const Outcome outcome = scratch_run("LANG=C brickbird check missing two.lvl");
    ck_assert_str_eq(outcome.out, "pack\tlevel\ttitle\tbreakable\tunbreakable\n"
                                  "two\t1\tCafé?bar?[2J\t1\t2\ntwo\t2\t\t2\t0\n");
    EXPECT(outcome.status == 1 && scratch_count(outcome.err, "\n") == 1);
}

TEST(check_play_takes_pure_level_and_seed_on_either_side_of_the_command)
{
    const Outcome outcome = scratch_run("brickbird --pure --level 4 check classic --play --seed 9");
    EXPECT(outcome.status == 0 && !*outcome.err && scratch_count(outcome.out, "\n") == 2);
    EXPECT_WITHIN(outcome.out,
                  "pack\tlevel\ttitle\tbreakable\tunbreakable\tresult\tseconds\tlives_lost\tscore"
                  "\tbroken\tlightning\n"
                  "classic\t4\tGarden\t126\t0\tcleared\t");
    EXPECT_WITHIN(outcome.out, "\t0\t1540\t126\t0\n");
    ck_assert_str_eq(scratch_run("brickbird check --play --pure --level=4 --seed=9 classic").out,
                     outcome.out);
    ck_assert_str_ne(scratch_run("brickbird check --play --pure --level=4 --seed=8 classic").out,
                     outcome.out);
}

TEST(on_a_terminal_check_aligns_its_columns_and_shows_progress)
{
    Session *const session = screen_start("brickbird check --play classic", "Granite");
    EXPECT(session_finish(session) == 0 && !strchr(session->output, '\t'));
    EXPECT_WITHIN(session->output, "level 7/7");
    EXPECT_WITHIN(session_screen(session),
                  "classic      3  Smile               96            8  cleared");
}

TEST(packs_lists_the_player_s_own_and_scores_starts_empty)
{
    scratch_write(".local/share/brickbird/levels/mine.lvl",
                  "pack: My Pack\nauthor: Me\nlevel:\nR\n");
    const Outcome packs = scratch_run("brickbird packs");
    EXPECT_WITHIN(packs.out, "pack\tlevels\ttitle\tauthor\tsource\ncampaign\t35\tCampaign\t");
    EXPECT_WITHIN(packs.out, "\nmine\t1\tMy Pack\tMe\t/");
    ck_assert_str_eq(scratch_run("brickbird scores").out,
                     "game\tpack\tmode\trank\tname\tscore\tlevel\tdate\n");
    EXPECT(scratch_run("brickbird packs >/dev/full").status == 1);
}

/* The options, or the commands, that a text names: sorted, one to a line. */
static const char *named_in(const char *command, const char *pattern)
{
    const Outcome outcome = scratch_run(
        scratch_format("%s | sed -n 's/%s/\\1/p' | tr -d '\\\\' | sort -u", command, pattern));
    EXPECT(scratch_count(outcome.out, "\n") >= 7);
    return outcome.out;
}

TEST(help_the_manual_and_the_completion_name_the_same_options_and_commands)
{
    const char *const page = scratch_format("cat '%s'", scratch_source("man/brickbird.6"));
    const char *const complete = scratch_format(
        "bash -c '. \"$0\"; COMP_WORDS=(brickbird \"$1\"); COMP_CWORD=1; _brickbird; "
        "printf \"%%s\\n\" \"${COMPREPLY[@]}\"' '%s'",
        scratch_source("src/cli/brickbird.bash"));
    const char *const options = named_in("brickbird --help", "^  --\\([a-z]*\\).*");
    ck_assert_str_eq(named_in(page, "^\\.It Fl -\\([a-z]*\\).*"), options);
    ck_assert_str_eq(named_in(scratch_format("%s --", complete), "^--\\(.*\\)"), options);

    const char *const commands = named_in("brickbird --help", "^  \\([a-z][a-z]*\\) .*");
    ck_assert_str_eq(named_in(page, "^\\.It Cm \\([a-z]*\\).*"), commands);
    ck_assert_str_eq(named_in(scratch_format("%s ''", complete), "^\\([a-z].*\\)"), commands);
    EXPECT_WITHIN(scratch_run("brickbird --version").out, PACKAGE_STRING);
}

TEST(the_same_seed_plays_the_games_that_it_always_has)
{
    ck_assert_str_eq(scratch_run(scratch_built("tests/fingerprint")).out,
                     scratch_read(scratch_source("tests/data/fingerprints")));
}

TEST(a_copy_of_the_program_needs_no_other_file)
{
    EXPECT(scratch_run("cp \"$(command -v brickbird)\" alone").status == 0);
    screen_start("env -C / -u HOME \"$HOME/alone\" breakout", "LEVEL 1/35");
}

TEST(every_game_in_the_list_is_a_command_with_an_entry_in_the_manual)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        const char *const name = GAME_LIST[i].name;
        EXPECT_WITHIN(scratch_read(scratch_source("man/brickbird.6")),
                      scratch_format("\n.It Cm %s", name));
        screen_start(scratch_format("brickbird %s --autoplay", name),
                     game_has_rivals(&GAME_LIST[i]) ? "Robin" : "AUTOPILOT");
    }
}

static const char *completions(const char *words)
{
    return scratch_run(
               scratch_format("bash -c '. \"$0\"; COMP_WORDS=(brickbird \"$@\"); COMP_CWORD=$#; "
                              "_brickbird; echo \"${COMPREPLY[*]}\"' '%s' %s",
                              scratch_source("src/cli/brickbird.bash"), words))
        .out;
}

TEST(completion_offers_what_a_command_or_option_takes)
{
    ck_assert_str_eq(completions("--difficulty ''"), "easy normal hard\n");
    ck_assert_str_eq(completions("juggle --keys = l"), "latch\n");
    ck_assert_str_eq(completions("--pure breakout cl"), "classic\n");
    ck_assert_str_eq(completions("--ascii ru"), "rush\n");
    ck_assert_str_eq(completions("juggle c"), "\n");
}

TEST(a_pack_of_large_sparse_levels_takes_memory_in_proportion_to_its_file)
{
    FILE *const out = fopen("sparse.lvl", "w");
    EXPECT(out);
    for (int i = 0; i < 10000; i++)
        fputs("level:\nfield: "
              "1280,1280,1200\n0,0,0,8,8,||||||||||||||||||||||||||||||||||||||||||||||||||||||||||"
              "|||||---------------------------------------------------------------R\n",
              out);
    fclose(out);
    /* The sanitizers reserve terabytes of addresses, so they get a limit of their own. */
    const bool can_be_limited = scratch_run("ulimit -v 65536; brickbird --version").status == 0;
    const Outcome outcome = scratch_run(
        scratch_format("%s brickbird check sparse.lvl --level 10000",
                       can_be_limited ? "ulimit -v 65536;"
                                      : "ASAN_OPTIONS=hard_rss_limit_mb=100:quarantine_size_mb=1"));
    EXPECT_WITHIN(outcome.out, "sparse\t10000\t\t1\t0\n");
}
