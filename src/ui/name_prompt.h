/* Asks for the player's name, and again for as long as the answer is somebody else's. */
#ifndef UI_NAME_PROMPT_H
#define UI_NAME_PROMPT_H

#include "ui/dialog.h"

/* `done`, which may be NULL, is called once player_name() is the answer; Esc leaves the name as
 * it was. The title must outlive the prompt. A banner that is given to the dialog stays when the
 * question is asked again. */
Dialog *name_prompt_open(App *app, const char *title, const char *text, void (*done)(void *owner),
                         void *owner);

#endif
