/* What an SSH visitor to --kiosk may ask for. */
#ifndef CLI_KIOSK_H
#define CLI_KIOSK_H

#include "cli/arguments.h"

extern const Policy KIOSK_POLICY;

/* Returns true to let the visitor in, perhaps having set the game. Otherwise the visitor has been
 * answered, and *status is the exit status. */
bool kiosk_admit(const App *app, Arguments *arguments, int *status);

#endif
