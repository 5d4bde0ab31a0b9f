#include "play/ending.h"

#include <string.h>

#include "base/text.h"
#include "play/scores_screen.h"
#include "ui/name_prompt.h"
#include "ui/player.h"

enum { RANKS_WORTH_A_NAME = 10, OUTCOME_BYTES = 80 };

static const char *headline(const Run *run)
{
    const GameStatus status = match_status(&run->match);
    if (status.headline)
        return status.headline;
    const Phase phase = status.phase;
    return phase == PHASE_WON ? "YOU WIN!" : phase == PHASE_LOST ? "GAME OVER" : "STOPPED";
}

/* What the banner means, for whoever can only read text. */
static const char *reason(const Run *run)
{
    const GameStatus status = match_status(&run->match);
    if (status.reason)
        return status.reason;
    const Phase phase = status.phase;
    return phase == PHASE_WON    ? "Every level cleared"
           : phase == PHASE_LOST ? "No lives left"
                                 : "You ended the run";
}

/* The reason, and below it the game's own line if it has one. */
static const char *outcome(const Run *run, char text[OUTCOME_BYTES])
{
    const Scene *const scene = run->match.entry->scene;
    char summary[OUTCOME_BYTES / 2] = "";
    if (scene->sum_up)
        scene->sum_up(run->match.state, summary, sizeof summary);
    snprintf(text, OUTCOME_BYTES, "%s%s%s", reason(run), *summary ? "\n" : "", summary);
    return text;
}

/* The first dialog comes without warning, unless the player stopped the run. */
static void present(Dialog *dialog, const Run *run, bool is_first)
{
    const Phase phase = match_status(&run->match).phase;
    dialog->has_banner = true;
    dialog->banner_hue = phase == PHASE_WON ? HUE_YELLOW : phase == PHASE_LOST ? HUE_RED : HUE_CYAN;
    if (is_first && (phase == PHASE_WON || phase == PHASE_LOST))
        dialog->fresh_press = fresh_press_after(run->app->now);
}

static void hand_back(void *owner, int id, const char *typed)
{
    (void)typed;
    const Chooser *const chooser = owner;
    chooser->take(chooser->owner, (Choice)id);
}

static void offer_another_go(Chooser *chooser, bool is_first)
{
    const Run *const run = chooser->run;
    const GameStatus status = match_status(&run->match);
    char points[TEXT_NUMBER_BYTES];
    char text[160];
    snprintf(text, sizeof text, "%s\n%s points\n%s", outcome(run, (char[OUTCOME_BYTES]){0}),
             text_of_number(status.score, points), run_ranking_note(run));
    Dialog *const dialog = dialog_open(run->app, headline(run), text, hand_back, chooser);
    present(dialog, run, is_first);
    menu_add(&dialog->menu, "Play again", CHOICE_NEW_GAME, 'p');
    if (status.phase == PHASE_LOST && run->pack)
        menu_add(&dialog->menu, "Retry this level", CHOICE_RETRY_LEVEL, 'r');
    menu_add(&dialog->menu, "Menu", CHOICE_MENU, INPUT_ESCAPE);
    menu_add(&dialog->menu, "Quit", CHOICE_QUIT, menu_key_of(CONTROL_QUIT));
}

static void leave_table(void *owner)
{
    offer_another_go(owner, false);
}

static void show_table(void *owner)
{
    Chooser *const chooser = owner;
    App *const app = chooser->run->app;
    Error error;
    if (strcmp(chooser->scored_name, player_name(app)) != 0 &&
        !run_rename_score(chooser->run, &error))
        app_warn(app, &error);
    scores_screen_open_at(app, &chooser->run->record, leave_table, chooser);
}

static void ask_for_name(Chooser *chooser, bool is_first)
{
    const Run *const run = chooser->run;
    char points[TEXT_NUMBER_BYTES];
    char text[160];
    snprintf(text, sizeof text, "%s\n%s points: high score number %d!\nYour name:",
             outcome(run, (char[OUTCOME_BYTES]){0}),
             text_of_number(match_status(&run->match).score, points), run->rank);
    snprintf(chooser->scored_name, sizeof chooser->scored_name, "%s", player_name(run->app));
    present(name_prompt_open(run->app, headline(run), text, show_table, chooser), run, is_first);
}

static void enter_score(Chooser *chooser, bool is_first);

static void take_retry(void *owner, int id, const char *typed)
{
    (void)typed;
    if (id == DIALOG_YES)
        enter_score(owner, false);
    else
        offer_another_go(owner, false);
}

static void enter_score(Chooser *chooser, bool is_first)
{
    Run *const run = chooser->run;
    Error error;
    if (!run_end(run, &error)) {
        Dialog *const dialog =
            dialog_open(run->app, "The score is not saved", error.message, take_retry, chooser);
        present(dialog, run, is_first);
        dialog->has_banner = false;
        menu_add(&dialog->menu, "Try again", DIALOG_YES, 0);
        menu_add(&dialog->menu, "Go on, and try later", DIALOG_NO, INPUT_ESCAPE);
    } else if (run->rank > 0 && run->rank <= RANKS_WORTH_A_NAME) {
        ask_for_name(chooser, is_first);
    } else {
        offer_another_go(chooser, is_first);
    }
}

void ending_open(Chooser *chooser)
{
    enter_score(chooser, true);
}
