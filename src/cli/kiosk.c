#include "cli/kiosk.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "cli/reports.h"
#include "cli/table.h"
#include "term/tty.h"

static void list_games(void)
{
    puts("The games here are:");
    for (int i = 0; i < CABINET_COUNT; i++)
        printf("  %-10s%s\n", CABINETS[i].name, CABINETS[i].blurb);
    puts("Name one after ssh -t and the host, or none for the menu.");
}

bool kiosk_admit(const App *app, Arguments *arguments, int *status)
{
    struct stat directory;
    if (stat(app->wishes.kiosk, &directory) != 0 || !S_ISDIR(directory.st_mode)) {
        Problem problem;
        problem_set(&problem, "--kiosk %s: no such directory; create it", app->wishes.kiosk);
        table_complain(problem.message, app->speaks_utf8);
        *status = EXIT_BAD_DATA;
        return false;
    }
    if (arguments->verb != VERB_TITLE)
        return true;

    /* The visitor's words are only ever compared with the games' names, and never shown. */
    const char *const request = getenv("SSH_ORIGINAL_COMMAND");
    if (request && *request) {
        arguments->cabinet = cabinet_find(request);
        if (!arguments->cabinet) {
            list_games();
            *status = EXIT_BAD_USAGE;
            return false;
        }
    }
    if (tty_is_present())
        return true;
    report_scores(app);
    table_complain("to play, connect with ssh -t", app->speaks_utf8);
    *status = EXIT_BAD_DATA;
    return false;
}
