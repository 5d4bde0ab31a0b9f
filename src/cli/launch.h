/* From a command line to a running program. */
#ifndef CLI_LAUNCH_H
#define CLI_LAUNCH_H

#include "cli/arguments.h"

/* All that main() does. Returns the exit status. */
int launch(int argc, char **argv);

/* The first steps of that, for whatever stands in for the loop. Whatever can be wrong with the
 * player's request is found by these, before the terminal is touched. */
void launch_init_app(App *app, const Arguments *arguments, bool speaks_utf8);
int launch_open_screens(App *app, const Arguments *arguments, Error *error);

#endif
