#include "cli/kiosk.h"

#include <stdlib.h>

#include "base/directory.h"
#include "cli/commands.h"
#include "cli/reports.h"
#include "cli/table.h"
#include "store/visitors.h"
#include "term/tty.h"

const Policy KIOSK_POLICY = {.idle_seconds_max = 10 * 60,
                             .picture_max = {.columns = 240, .rows = 70},
                             .input_bytes_per_second = 8192};

static void list_games(void)
{
    puts("The games here are:");
    for (int i = 0; i < GAME_COUNT; i++)
        printf("  %-10s%s\n", GAME_LIST[i].name, GAME_LIST[i].summary);
    printf("  %-10s%s\n", "watch", "Watch others play");
    puts("Name one after ssh -t and the host, or none for the menu.");
}

static bool take_slot(const App *app, const Arguments *arguments, int *status)
{
    if (visitors_admit(arguments->kiosk, arguments->visitors_max))
        return true;
    table_complain("the arcade is full; try again in a few minutes", app->speaks_utf8);
    *status = EXIT_BAD_DATA;
    return false;
}

bool kiosk_admit(const App *app, Arguments *arguments, int *status)
{
    if (!directory_exists(arguments->kiosk)) {
        Error error;
        error_set(&error, "--kiosk %s: no such directory; create it", arguments->kiosk);
        table_complain(error.message, app->speaks_utf8);
        *status = EXIT_BAD_DATA;
        return false;
    }
    if (arguments->entry || arguments->verb == VERB_WATCH)
        return take_slot(app, arguments, status);
    if (arguments->verb != VERB_TITLE) /* a report, which is over at once */
        return true;

    const char *const request = getenv("SSH_ORIGINAL_COMMAND");
    if (request && *request && !commands_take_request(request, arguments)) {
        list_games();
        *status = EXIT_BAD_USAGE;
        return false;
    }
    if (tty_is_present())
        return take_slot(app, arguments, status);
    report_recent_scores(app);
    table_complain("to play, connect with ssh -t", app->speaks_utf8);
    *status = EXIT_BAD_DATA;
    return false;
}
