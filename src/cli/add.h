/* `brickbird add`: checks packs, and copies them among the player's own. */
#ifndef CLI_ADD_H
#define CLI_ADD_H

#include "cli/arguments.h"

/* Returns the exit status. */
int add_packs(const App *app, const Arguments *arguments);

#endif
