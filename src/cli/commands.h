/* The words on a command line that are not options. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include <stdio.h>

#include "cli/arguments.h"

bool commands_take(int count, char *const *words, Arguments *arguments, Error *error);
/* What a kiosk's visitor typed after the host: a game or `watch`, and then any word that it takes.
 * False for anything else. */
bool commands_take_request(const char *request, Arguments *arguments);
void commands_print_help(FILE *out);

#endif
