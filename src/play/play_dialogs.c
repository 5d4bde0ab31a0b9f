#include "play/play_dialogs.h"

#include <inttypes.h>
#include <string.h>

#include "play/help.h"
#include "screens/title.h"
#include "ui/dialog.h"

enum {
    DO_RESUME = DIALOG_NO,
    DO_QUIT = DIALOG_YES,
    DO_ASK_TO_QUIT = DIALOG_OWN_IDS,
    DO_RESTART,
    DO_NEW_GAME,
    DO_RETRY_LEVEL,
    DO_CONTINUE,
    DO_STOP,
    DO_HELP,
    DO_LEAVE,
};
enum { RANKS_WORTH_A_NAME = 10, CELEBRATION_TICKS = 8 * TICKS_PER_SECOND };

static void answer(void *owner, int id, const char *typed)
{
    (void)typed;
    Play *const play = owner;
    switch (id) {
    case DO_RESUME: play_count_down(play); break;
    case DO_QUIT: screen_close_all(play->screen.app); break;
    case DO_ASK_TO_QUIT: play_dialogs_ask_to_quit(play); break;
    case DO_RESTART: play_restart(play, play->run.setup.level); break;
    case DO_NEW_GAME: play_restart(play, 0); break;
    case DO_RETRY_LEVEL: play_restart(play, match_status(&play->run.match).level); break;
    case DO_CONTINUE: play_take_offer(play); break;
    case DO_STOP: play_dialogs_end(play); break;
    case DO_HELP:
        play_dialogs_pause(play);
        help_open(play->screen.app);
        break;
    default:
        screen_close(&play->screen);
        if (!play->screen.below)
            title_open(play->screen.app);
    }
}

void play_dialogs_pause(Play *play)
{
    Menu *const menu = &dialog_open(play->screen.app, "PAUSED", "", answer, play)->menu;
    menu_add(menu, "Resume", DO_RESUME, 'p');
    menu_add(menu, NULL, DO_RESUME, INPUT_ESCAPE);
    menu_add(menu, "Restart", DO_RESTART, 'r');
    menu_add(menu, NULL, DO_HELP, '?');
    if (play->is_test) {
        menu_add(menu, "Back to the editor", DO_LEAVE, 'q');
        return;
    }
    menu_add(menu, "Stop", DO_STOP, 0);
    menu_add(menu, "Quit", DO_QUIT, 0);
    menu_add(menu, NULL, DO_ASK_TO_QUIT, 'q');
    menu_add(menu, run_can_be_saved(&play->run) ? "Save and go to the menu" : "Menu", DO_LEAVE,
             'm');
    if (play->offer.name)
        menu_add(menu, "Continue the saved run", DO_CONTINUE, 'c');
}

void play_dialogs_help(Play *play)
{
    play_count_down(play);
    help_open(play->screen.app);
}

void play_dialogs_ask_to_quit(Play *play)
{
    const char *const text = run_can_be_saved(&play->run) ? "This run will be saved." : "";
    dialog_confirm(play->screen.app, "Quit?", text, "Yes, quit", answer, play);
}

static const char *headline(Phase phase)
{
    return phase == PHASE_WON ? "YOU WIN!" : phase == PHASE_LOST ? "GAME OVER" : "STOPPED";
}

static void dress_as_ending(Dialog *dialog, Phase phase)
{
    dialog->is_ending = phase == PHASE_WON || phase == PHASE_LOST;
    dialog->banner_hue = phase == PHASE_WON ? HUE_YELLOW : HUE_RED;
}

static Dialog *offer_another_go(Play *play)
{
    const GameStatus status = match_status(&play->run.match);
    char text[64];
    snprintf(text, sizeof text, "%" PRId64 " points", status.score);
    Dialog *const dialog =
        dialog_open(play->screen.app, headline(status.phase), text, answer, play);
    dress_as_ending(dialog, status.phase);
    menu_add(&dialog->menu, "Play again", DO_NEW_GAME, 'p');
    if (status.phase == PHASE_LOST && play->run.match.entry->has_levels)
        menu_add(&dialog->menu, "Retry this level", DO_RETRY_LEVEL, 'r');
    menu_add(&dialog->menu, "Menu", DO_LEAVE, INPUT_ESCAPE);
    menu_add(&dialog->menu, "Quit", DO_QUIT, 'q');
    return dialog;
}

static void take_name(void *owner, int id, const char *typed)
{
    Play *const play = owner;
    App *const app = play->screen.app;
    Error error;
    if (id == DIALOG_YES && *typed && strcmp(typed, run_usual_name(app)) != 0) {
        snprintf(app->settings.name, sizeof app->settings.name, "%s", typed);
        if (!app->options.kiosk && !settings_store_name(app->directories.settings, typed, &error))
            app_warn(app, &error);
    }
    run_record(&play->run);
    offer_another_go(play)->opened = -HUGE_VAL; /* the player is plainly reading again */
}

void play_dialogs_end(Play *play)
{
    App *const app = play->screen.app;
    const GameStatus status = match_status(&play->run.match);
    if (status.phase == PHASE_WON && app_shows_effects(app))
        effects_celebrate(&play->run.match.effects, CELEBRATION_TICKS);

    const int rank = run_end(&play->run);
    if (rank == 0 || rank > RANKS_WORTH_A_NAME) {
        run_record(&play->run);
        offer_another_go(play);
        return;
    }
    char text[128];
    snprintf(text, sizeof text,
             "%" PRId64 " points: high score number %d!\nYour name:", status.score, rank);
    dress_as_ending(dialog_prompt(app, headline(status.phase), text, run_usual_name(app),
                                  SCORE_NAME_COLUMNS, take_name, play),
                    status.phase);
}
