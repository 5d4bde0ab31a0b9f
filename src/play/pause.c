#include "play/pause.h"

enum { ASK_TO_QUIT = CHOICE_END, END_FIRST, GO_UNSAVED };

static void leave(Chooser *chooser);

/* Yes goes on to leave, as does trying again. */
static void take_answer(void *owner, int id, const char *typed)
{
    (void)typed;
    Chooser *const chooser = owner;
    Error error;
    if (id == END_FIRST && !run_end(chooser->run, &error))
        app_warn(chooser->run->app, &error);
    if (id == DIALOG_NO)
        chooser->take(chooser->owner, CHOICE_RESUME);
    else if (id == DIALOG_YES && chooser->pending != CHOICE_STOP)
        leave(chooser);
    else
        chooser->take(chooser->owner, chooser->pending);
}

static void leave(Chooser *chooser)
{
    Error error;
    if (run_save(chooser->run, &error)) {
        chooser->take(chooser->owner, chooser->pending);
        return;
    }
    Menu *const menu =
        &dialog_open(chooser->run->app, "The run is not saved", error.message, take_answer, chooser)
             ->menu;
    menu_add(menu, "Try again", DIALOG_YES, 0);
    menu_add(menu, "Back to the game", DIALOG_NO, INPUT_ESCAPE);
    menu_add(menu, "Leave all the same", GO_UNSAVED, 0);
}

static const char *fate_of(const SavedRun *run)
{
    return run->ranking == RANKED ? "The run ends, and its score is entered."
                                  : "The run ends. It is unranked, so nothing of it is kept.";
}

void pause_ask_to_end(App *app, const SavedRun *run, const char *question, DialogAnswer *answer,
                      void *owner)
{
    Dialog *const dialog =
        dialog_confirm(app, question, fate_of(run), "Yes, end the run", answer, owner);
    dialog->menu.list.chosen = 1; /* No, so that one Enter too many ends nothing */
}

static void ask_to_restart(Chooser *chooser)
{
    const Run *const run = chooser->run;
    Menu *const menu =
        &dialog_open(run->app, "Restart?", "What becomes of this run?", take_answer, chooser)->menu;
    menu_add(menu, "Save it, to continue later", DIALOG_YES, 0);
    menu_add(menu,
             run->record.ranking == RANKED ? "End it, and enter its score" : "End it, unranked",
             END_FIRST, 0);
    menu_add(menu, "Go on playing it", DIALOG_NO, INPUT_ESCAPE);
}

void pause_ask_to_quit(Chooser *chooser)
{
    const Run *const run = chooser->run;
    const char *const text = run_is_saved_on_leaving(run) ? "This run will be saved."
                             : run_is_at_stake(run)       ? fate_of(&run->record)
                                                          : "";
    chooser->pending = CHOICE_QUIT;
    dialog_confirm(run->app, "Quit?", text, "Yes, quit", take_answer, chooser);
}

static void take_item(void *owner, int id, const char *typed)
{
    (void)typed;
    Chooser *const chooser = owner;
    const Run *const run = chooser->run;
    chooser->pending = (Choice)id;
    if (id == ASK_TO_QUIT)
        pause_ask_to_quit(chooser);
    else if (id < CHOICE_STOP || !run_is_at_stake(run))
        chooser->take(chooser->owner, (Choice)id);
    else if (id == CHOICE_STOP || !run_is_saved_on_leaving(run))
        pause_ask_to_end(run->app, &run->record, "End this run?", take_answer, chooser);
    else if (id == CHOICE_RESTART)
        ask_to_restart(chooser);
    else
        leave(chooser);
}

void pause_open(Chooser *chooser, bool offers_saved_run)
{
    Run *const run = chooser->run;
    run_checkpoint(run);
    Dialog *const dialog =
        dialog_open(run->app, "PAUSED", run_ranking_note(run), take_item, chooser);
    dialog->has_banner = true;
    dialog->banner_hue = HUE_CYAN;
    Menu *const menu = &dialog->menu;
    menu_add(menu, "Resume", CHOICE_RESUME, menu_key_of(CONTROL_PAUSE));
    menu_add(menu, NULL, CHOICE_RESUME, INPUT_ESCAPE);
    menu_add(menu, "Restart with a new run", CHOICE_RESTART, 'r');
    menu_add(menu, NULL, CHOICE_HELP, menu_key_of(CONTROL_HELP));
    if (run->record.ranking == UNRANKED_TEST) {
        menu_add(menu, "Back to the editor", CHOICE_MENU, menu_key_of(CONTROL_QUIT));
        return;
    }
    const bool saves = run_is_saved_on_leaving(run);
    const bool ends = run_is_at_stake(run) && !saves;
    menu_add(menu, "Stop and end this run", CHOICE_STOP, 0);
    menu_add(menu,
             saves  ? "Save and quit"
             : ends ? "End the run and quit"
                    : "Quit",
             CHOICE_QUIT, 0);
    menu_add(menu, NULL, ASK_TO_QUIT, menu_key_of(CONTROL_QUIT));
    menu_add(menu,
             saves  ? "Save and go to the menu"
             : ends ? "End it and go to the menu"
                    : "Menu",
             CHOICE_MENU, 'm');
    if (offers_saved_run)
        menu_add(menu, "Continue the saved run", CHOICE_CONTINUE_SAVED, 'c');
}
