/* Offers a draft that an editor left behind. */
#ifndef EDITOR_RECOVERY_H
#define EDITOR_RECOVERY_H

#include "store/drafts.h"
#include "ui/app.h"

/* It takes over the draft and its claim. */
typedef void DraftTaker(void *owner, Draft draft, Claim claim);

/* Asks about the newest draft for `target`, or for any file if that is NULL. Without one it does
 * nothing. */
void recovery_offer(App *app, const char *target, DraftTaker *take, void *owner);

#endif
