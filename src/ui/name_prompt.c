#include "ui/name_prompt.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/app.h"
#include "ui/player.h"

/* It lies unseen under one dialog after another. */
typedef struct {
    Screen screen;
    const Dialog *dialog;
    void (*done)(void *owner);
    void *owner;
} NamePrompt;

static void take_answer(void *owner, int id, const char *typed);

static Dialog *ask(NamePrompt *prompt, const char *title, const char *text)
{
    App *const app = prompt->screen.app;
    Dialog *const dialog =
        dialog_prompt(app, title, text, player_name(app), PLAYER_NAME_COLUMNS, take_answer, prompt);
    prompt->dialog = dialog;
    return dialog;
}

static void ask_again(NamePrompt *prompt, const Error *refusal)
{
    const Dialog *const last = prompt->dialog;
    char *const text = text_format("%s\nChoose another name:", refusal->message);
    Dialog *const dialog = ask(prompt, last->title, text);
    dialog->has_banner = last->has_banner;
    dialog->banner_hue = last->banner_hue;
    free(text);
}

static void take_answer(void *owner, int id, const char *typed)
{
    NamePrompt *const prompt = owner;
    App *const app = prompt->screen.app;
    Error error;
    player_refresh_name(app);
    if (id == DIALOG_YES && *typed && strcmp(typed, player_name(app)) != 0 &&
        !player_change_name(app, typed, &error)) {
        ask_again(prompt, &error);
        return;
    }
    screen_close(&prompt->screen);
    if (prompt->done)
        prompt->done(prompt->owner);
}

Dialog *name_prompt_open(App *app, const char *title, const char *text, void (*done)(void *owner),
                         void *owner)
{
    static const ScreenType NAME_PROMPT = {.size = sizeof(NamePrompt), .see_through = true};
    NamePrompt *const prompt = app_open_screen(app, &NAME_PROMPT);
    prompt->done = done;
    prompt->owner = owner;
    player_refresh_name(app);
    return ask(prompt, title, text);
}
