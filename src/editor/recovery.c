#include "editor/recovery.h"

#include <stdlib.h>

#include "base/directory.h"
#include "base/text.h"
#include "ui/dialog.h"

enum { DO_DELETE = DIALOG_OWN_IDS };

/* It shows nothing itself, and holds the draft for as long as the question stands. */
typedef struct {
    Screen screen;
    Draft draft;
    Claim claim;
    DraftTaker *take;
    void *owner;
} Offer;

static void take_answer(void *owner, int id, const char *typed)
{
    (void)typed;
    Offer *const offer = owner;
    screen_close(&offer->screen);
    if (id == DO_DELETE) {
        directory_delete(offer->screen.app->directories.drafts, offer->draft.name);
    } else if (id == DIALOG_YES) {
        offer->take(offer->owner, offer->draft, offer->claim);
        offer->draft = (Draft){0};
        offer->claim = (Claim){0};
    }
}

static void close_offer(Screen *screen)
{
    Offer *const offer = (Offer *)screen;
    drafts_free(&offer->draft);
    claim_release(&offer->claim);
}

void recovery_offer(App *app, const char *target, DraftTaker *take, void *owner)
{
    static const ScreenType OFFER = {
        .size = sizeof(Offer), .see_through = true, .close = close_offer};
    Draft draft;
    Claim claim;
    Error error;
    if (!drafts_find(app->directories.drafts, target, &draft, &claim, &error))
        app_warn(app, &error);
    if (!draft.name)
        return;
    Offer *const offer = app_open_screen(app, &OFFER);
    offer->draft = draft;
    offer->claim = claim;
    offer->take = take;
    offer->owner = owner;

    char *const text = text_format("The editor was cut off before it could save %s", draft.target);
    Menu *const menu = &dialog_open(app, "Recover unsaved work?", text, take_answer, offer)->menu;
    free(text);
    menu_add(menu, "Yes, recover it", DIALOG_YES, 'y');
    menu_add(menu, "Not now", DIALOG_NO, 'n');
    menu_add(menu, NULL, DIALOG_NO, INPUT_ESCAPE);
    menu_add(menu, "Delete it", DO_DELETE, 0);
}
