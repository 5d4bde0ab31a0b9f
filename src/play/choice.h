/* What the dialogs that break into play hand back to it. */
#ifndef PLAY_CHOICE_H
#define PLAY_CHOICE_H

#include "play/run.h"
#include "ui/dialog.h"

/* These are the ids of the dialogs' items too. */
typedef enum {
    CHOICE_RESUME = DIALOG_OWN_IDS,
    CHOICE_HELP,
    CHOICE_CONTINUE_SAVED,
    CHOICE_STOP,
    CHOICE_RESTART,
    CHOICE_NEW_GAME,
    CHOICE_RETRY_LEVEL,
    CHOICE_MENU,
    CHOICE_QUIT,
    CHOICE_END
} Choice;

/* It outlives the dialogs. By the time a choice that leaves the run is handed back, the run has
 * been saved or scored, or the player has agreed to go without. */
typedef struct {
    Run *run;
    void (*take)(void *owner, Choice choice);
    void *owner;
    Choice pending;                      /* while a second dialog asks about it */
    char scored_name[PLAYER_NAME_BYTES]; /* that the score went in under, before any was asked */
} Chooser;

#endif
