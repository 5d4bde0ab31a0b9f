#include "cli/launch.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/add.h"
#include "cli/command_line.h"
#include "cli/kiosk.h"
#include "cli/reports.h"
#include "cli/table.h"
#include "editor/editor.h"
#include "levels/loader.h"
#include "play/play.h"
#include "screens/title.h"
#include "term/loop.h"
#include "term/signals.h"
#include "together/contest_screen.h"
#include "together/waiting_room.h"
#include "together/watch_screen.h"
#include "ui/client.h"
#include "ui/player.h"

void launch_init_app(App *app, const Arguments *arguments, bool speaks_utf8)
{
    const Policy own = {.stores_settings = true,
                        .stores_progress = true,
                        .saves_runs = true,
                        .knows_player = true,
                        .may_edit = true,
                        .may_suspend = true,
                        .may_install_packs = true,
                        .has_speaker = !getenv("SSH_CONNECTION") && !getenv("SSH_TTY"),
                        .idle_seconds_max = HUGE_VAL,
                        .input_bytes_per_second = HUGE_VAL,
                        .picture_max = {.columns = DISPLAY_COLUMNS_MAX, .rows = DISPLAY_ROWS_MAX},
                        .login = getenv("USER")};
    if (arguments->kiosk)
        app_init(app, &arguments->options, &KIOSK_POLICY, directories_of_kiosk(arguments->kiosk),
                 speaks_utf8);
    else
        app_init(app, &arguments->options, &own, directories_of_player(), speaks_utf8);
}

static int open_pack(App *app, const Arguments *arguments, int level, Error *error)
{
    const char *const source = arguments->operand_count > 0
                                   ? arguments->operands[0]
                                   : game_list_usual_pack(app->options.pure);
    Pack pack;
    if (!loader_open(&app->directories.packs, source, &pack, error))
        return EXIT_BAD_DATA;
    if (!arguments_fit_pack(arguments, &pack, error)) {
        pack_free(&pack);
        return EXIT_BAD_USAGE;
    }
    return play_open_pack(app, arguments->entry, pack, level, error) ? EXIT_SUCCESS : EXIT_BAD_DATA;
}

static bool enter_lobby(App *app, const Arguments *arguments, Error *error)
{
    const char *const shared = arguments->lobby ? arguments->lobby : arguments->kiosk;
    if (arguments->lobby && !directory_exists(shared))
        return FAIL(error, "--lobby %s: no such directory; create it", shared);
    if (shared) {
        lobby_open_shared(&app->lobby, shared, rng_next(&app->seeds));
    } else {
        char *const own = directories_for_live_files();
        lobby_open_private(&app->lobby, own, rng_next(&app->seeds));
        free(own);
    }
    /* One that was not asked for is missed only by a duel or a race, which then say why. */
    return !arguments->lobby || lobby_is_open(&app->lobby) ||
           FAIL(error, "--lobby: %s", app->lobby.trouble.message);
}

static int open_game(App *app, const Arguments *arguments, int level, Error *error)
{
    if (arguments->verb == VERB_PLAY_LEVELS)
        return open_pack(app, arguments, level, error);
    if (arguments->verb == VERB_PLAY)
        return play_open(app, arguments->entry, error) ? EXIT_SUCCESS : EXIT_BAD_DATA;
    if (arguments->verb == VERB_WATCH)
        watch_screen_open(app, arguments->word);
    else if (arguments->players == 2)
        contest_screen_open_here(app, arguments->entry, 2, DIFFICULTY_NORMAL, (ContestHost){0});
    else
        waiting_room_open(app, arguments->entry, arguments->word);
    return EXIT_SUCCESS;
}

int launch_open_screens(App *app, const Arguments *arguments, Error *error)
{
    const int level = max_int(arguments->level - 1, 0);
    player_recognise(app, getenv("SSH_USER_AUTH"));
    app_load_settings(app);
    app_load_progress(app);
    if (arguments->verb == VERB_EDIT)
        return editor_open(app, arguments->operands[0], level, error) ? EXIT_SUCCESS
                                                                      : EXIT_BAD_DATA;
    if (!enter_lobby(app, arguments, error))
        return EXIT_BAD_DATA;
    title_open(app); /* also under a game, for when the player leaves that for the menu */
    return arguments->verb == VERB_TITLE ? EXIT_SUCCESS : open_game(app, arguments, level, error);
}

static int run_screens(App *app, const Arguments *arguments)
{
    Error error;
    int status = launch_open_screens(app, arguments, &error);
    if (status == EXIT_SUCCESS) {
        const LoopClient client = client_of(app);
        const LoopEnd end = loop_run(&client, &error);
        if (end == LOOP_IDLED_OUT)
            error_set(&app->exit_message, "no key for ten minutes; come again soon");
        status = end == LOOP_UNUSABLE_TERMINAL ? EXIT_BAD_DATA : EXIT_SUCCESS;
    }
    if (*app->share_line) {
        puts(app->share_line);
        fflush(stdout); /* the process may yet die of a signal */
    }
    const char *const message = status == EXIT_SUCCESS ? app->exit_message.message : error.message;
    if (*message)
        table_complain(message, app->speaks_utf8);
    return status;
}

static int run_verb(App *app, Arguments *arguments)
{
    int status = EXIT_SUCCESS;
    if (arguments->verb == VERB_HELP)
        command_line_print_help(stdout);
    else if (arguments->verb == VERB_VERSION)
        puts(PACKAGE_STRING);
    else if (arguments->kiosk && !kiosk_admit(app, arguments, &status))
        return status;
    else if (arguments->verb == VERB_CHECK)
        status = report_check(app, arguments);
    else if (arguments->verb == VERB_ADD)
        status = add_packs(app, arguments);
    else if (arguments->verb == VERB_PACKS)
        status = report_packs(app);
    else if (arguments->verb == VERB_SCORES)
        status = report_scores(app);
    else
        return run_screens(app, arguments);

    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    table_complain("cannot write the output", app->speaks_utf8);
    return EXIT_BAD_DATA;
}

int launch(int argc, char **argv)
{
    /* A file size limit should fail a write, as a full disk does, and not end the game. */
    signal(SIGXFSZ, SIG_IGN);
    const bool speaks_utf8 = text_init();
    Arguments arguments;
    Error error;
    if (!command_line_parse(argc, argv, &arguments, &error)) {
        const Error cause = error;
        if (!strstr(cause.message, "did you mean"))
            error_set(&error, "%s; see 'brickbird --help'", cause.message);
        table_complain(error.message, speaks_utf8);
        return EXIT_BAD_USAGE;
    }

    App app;
    launch_init_app(&app, &arguments, speaks_utf8);
    const int status = run_verb(&app, &arguments);
    app_free(&app);
    /* Dying of the signal tells the shell what happened, so that Ctrl-C also stops a script. */
    if (signals_ending())
        signals_raise_default(signals_ending());
    return status;
}
