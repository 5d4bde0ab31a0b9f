#include <stdlib.h>

#include "base/text.h"
#include "cli/arguments.h"
#include "cli/kiosk.h"
#include "cli/reports.h"
#include "cli/table.h"
#include "editor/editor.h"
#include "play/play.h"
#include "screens/title.h"
#include "term/signals.h"

static int open_breakout(App *app, const Arguments *arguments, Error *error)
{
    const char *const source =
        arguments->operand_count > 0 ? arguments->operands[0] : play_usual_pack(app->options.pure);
    Pack pack;
    if (!catalog_open(&app->pack_directories, source, &pack, error))
        return EXIT_BAD_DATA;
    if (!arguments_fit_pack(arguments, &pack, error)) {
        pack_free(&pack);
        return EXIT_BAD_USAGE;
    }
    return play_open_pack(app, pack, max_int(arguments->level - 1, 0), error) ? EXIT_SUCCESS
                                                                              : EXIT_BAD_DATA;
}

/* Whatever can be wrong with the player's request is found here, before the terminal is touched. */
static int open_first_screen(App *app, const Arguments *arguments, Error *error)
{
    if (arguments->verb == VERB_BREAKOUT)
        return open_breakout(app, arguments, error);
    if (arguments->verb == VERB_EDIT)
        return editor_open(app, arguments->operands[0], max_int(arguments->level - 1, 0), error)
                   ? EXIT_SUCCESS
                   : EXIT_BAD_DATA;
    if (arguments->entry)
        play_open(app, arguments->entry);
    else
        title_open(app);
    return EXIT_SUCCESS;
}

static int run_screens(App *app, const Arguments *arguments)
{
    Error error;
    app_load_settings(app);
    int status = open_first_screen(app, arguments, &error);
    if (status == EXIT_SUCCESS) {
        const LoopEnd end = app_run(app, &error);
        if (end == LOOP_IDLED_OUT)
            error_set(&app->exit_message, "no key for ten minutes; come again soon");
        status = end == LOOP_UNUSABLE_TERMINAL ? EXIT_BAD_DATA : EXIT_SUCCESS;
    }
    const char *const message = status == EXIT_SUCCESS ? app->exit_message.message : error.message;
    if (*message)
        table_complain(message, app->speaks_utf8);
    return status;
}

static int obey(App *app, Arguments *arguments)
{
    int status = EXIT_SUCCESS;
    if (arguments->verb == VERB_HELP)
        arguments_print_help(stdout);
    else if (arguments->verb == VERB_VERSION)
        puts(PACKAGE_STRING);
    else if (app->options.kiosk && !kiosk_admit(app, arguments, &status))
        return status;
    else if (arguments->verb == VERB_CHECK)
        status = report_check(app, arguments);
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

int main(int argc, char **argv)
{
    const bool speaks_utf8 = text_init();
    Arguments arguments;
    Error error;
    if (!arguments_parse(argc, argv, &arguments, &error)) {
        const Error cause = error;
        error_set(&error, "%s; see 'brickbird --help'", cause.message);
        table_complain(error.message, speaks_utf8);
        return EXIT_BAD_USAGE;
    }
    App app;
    app_init(&app, &arguments.options, speaks_utf8);
    const int status = obey(&app, &arguments);
    app_free(&app);
    /* Dying of the signal tells the shell what happened, so that Ctrl-C also stops a script. */
    if (signals_ending())
        signals_raise_default(signals_ending());
    return status;
}
