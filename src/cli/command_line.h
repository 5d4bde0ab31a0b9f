/* Reads the options, and through cli/commands.h the rest of the command line. */
#ifndef CLI_COMMAND_LINE_H
#define CLI_COMMAND_LINE_H

#include <stdio.h>

#include "cli/arguments.h"

bool command_line_parse(int argc, char **argv, Arguments *arguments, Error *error);
void command_line_print_help(FILE *out);

#endif
