#include "screens/options_screen.h"

#include "screens/keys_screen.h"
#include "ui/keys.h"
#include "ui/list.h"
#include "ui/name_prompt.h"
#include "ui/player.h"

/* The rows below the settings. Only a regular has ROW_FORGET. */
enum { ROW_KEYS = SETTING_COUNT, ROW_NAME, ROW_FORGET, ROW_DONE };
enum { COLUMNS = 36, VALUE_COLUMNS = 13, NOTE_ROWS = 2 };

typedef struct {
    Screen screen;
    List list;
    Panel panel;
} OptionsScreen;

static void change(App *app, Setting setting, int step)
{
    int count = 1;
    while (SETTING_TYPES[setting].words[count])
        count++;
    app_change_setting(app, setting, wrap_int(app->settings.values[setting] + step, count));
}

static int row_at(const App *app, int index)
{
    return index == ROW_FORGET && !player_is_regular(app) ? ROW_DONE : index;
}

static void take_forget_answer(void *owner, int id, const char *typed)
{
    (void)typed;
    App *const app = owner;
    Error error;
    if (id != DIALOG_YES)
        return;
    if (player_forget(app, &error))
        menu_add(&dialog_open(app, "Forgotten", "The rest of this visit is anonymous.", NULL, NULL)
                      ->menu,
                 "OK", DIALOG_YES, INPUT_ESCAPE);
    else
        app_notify(app, &error);
}

static void ask_to_forget(App *app)
{
    Dialog *const dialog =
        dialog_confirm(app, "Forget you?",
                       "The arcade erases your name, options, stars, saved runs, streak and duel "
                       "record. Your high scores stay.",
                       "Yes, forget me", take_forget_answer, app);
    dialog->menu.list.chosen = 1; /* No */
}

static Reaction take_input(Screen *screen, const Input *input)
{
    App *const app = screen->app;
    List *const list = &((OptionsScreen *)screen)->list;
    const bool picked = list_input(list, input);
    const int row = row_at(app, list->chosen);
    const int step = picked ? 1 : keys_horizontal(input);
    if (keys_leave(input) || (picked && row == ROW_DONE))
        screen_close(screen);
    else if (picked && row == ROW_KEYS)
        keys_screen_open(app);
    else if (picked && row == ROW_NAME)
        name_prompt_open(app, "Name", "Your name:", NULL, NULL);
    else if (picked && row == ROW_FORGET)
        ask_to_forget(app);
    else if (step != 0 && row < SETTING_COUNT)
        change(app, (Setting)row, step);
    return REACT_REDRAW;
}

static void label(const void *context, int index, char *text, size_t size)
{
    const OptionsScreen *const self = context;
    const App *const app = self->screen.app;
    const int row = row_at(app, index);
    const int label_columns = self->list.area.columns - VALUE_COLUMNS;
    if (row < SETTING_COUNT)
        snprintf(text, size, "%-*s◂ %-6s ▸", label_columns, SETTING_TYPES[row].label,
                 SETTING_TYPES[row].words[app->settings.values[row]]);
    else if (row == ROW_NAME)
        snprintf(text, size, "Name: %s", player_name(app));
    else
        snprintf(text, size, "%s",
                 row == ROW_KEYS     ? "Change the keys"
                 : row == ROW_FORGET ? "Forget me"
                                     : "Done");
}

static const char *note_on(const App *app, int row)
{
    if (row == ROW_NAME)
        return player_is_regular(app) ? "Nobody else here can take it"
                                      : "It goes beside your scores";
    if (row == ROW_FORGET)
        return "Erase what is kept for your SSH key";
    return row < SETTING_COUNT ? SETTING_TYPES[row].note : "";
}

static void arrange(Screen *screen, const Canvas *canvas)
{
    OptionsScreen *const self = (OptionsScreen *)screen;
    self->panel = list_arrange_panel(&self->list, canvas, COLUMNS, 0, 1 + NOTE_ROWS);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const OptionsScreen *const self = (const OptionsScreen *)screen;
    const List *const list = &self->list;
    if (!screen_is_top(screen))
        return;
    panel_paint(canvas, self->panel, "OPTIONS", HUE_CYAN);
    list_paint(list, canvas, label, self);
    panel_paragraph(canvas, area_foot(self->panel.inside, NOTE_ROWS),
                    note_on(screen->app, row_at(screen->app, list->chosen)), PEN_FAINT);
}

static void count_rows(Screen *screen)
{
    ((OptionsScreen *)screen)->list.count =
        player_is_regular(screen->app) ? ROW_DONE + 1 : ROW_DONE;
}

void options_screen_open(App *app)
{
    static const ScreenType OPTIONS = {.size = sizeof(OptionsScreen),
                                       .see_through = true,
                                       .input = take_input,
                                       .arrange = arrange,
                                       .paint = paint,
                                       .reveal = count_rows};
    app_open_screen(app, &OPTIONS);
}
