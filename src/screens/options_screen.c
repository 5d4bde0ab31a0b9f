#include "screens/options_screen.h"

#include "screens/keys_screen.h"
#include "ui/keys.h"
#include "ui/list.h"

enum { ROW_KEYS = SETTING_COUNT, ROW_DONE, COLUMNS = 36, VALUE_COLUMNS = 13, NOTE_ROWS = 2 };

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

static Reaction take_input(Screen *screen, const Input *input)
{
    List *const list = &((OptionsScreen *)screen)->list;
    const bool picked = list_input(list, input);
    const int step = picked ? 1 : keys_horizontal(input);
    if (keys_leave(input) || (picked && list->chosen == ROW_DONE))
        screen_close(screen);
    else if (picked && list->chosen == ROW_KEYS)
        keys_screen_open(screen->app);
    else if (step != 0 && list->chosen < SETTING_COUNT)
        change(screen->app, (Setting)list->chosen, step);
    return REACT_REDRAW;
}

static void label(const void *context, int index, char *text, size_t size)
{
    const OptionsScreen *const self = context;
    const Settings *const settings = &self->screen.app->settings;
    if (index >= SETTING_COUNT)
        snprintf(text, size, "%s", index == ROW_KEYS ? "Change the keys" : "Done");
    else
        snprintf(text, size, "%-*s◂ %-6s ▸", self->list.area.columns - VALUE_COLUMNS,
                 SETTING_TYPES[index].label, SETTING_TYPES[index].words[settings->values[index]]);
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
    if (list->chosen < SETTING_COUNT)
        panel_paragraph(canvas, area_foot(self->panel.inside, NOTE_ROWS),
                        SETTING_TYPES[list->chosen].note, PEN_FAINT);
}

void options_screen_open(App *app)
{
    static const ScreenType OPTIONS = {.size = sizeof(OptionsScreen),
                                       .see_through = true,
                                       .input = take_input,
                                       .arrange = arrange,
                                       .paint = paint};
    OptionsScreen *const options = app_open_screen(app, &OPTIONS);
    options->list.count = ROW_DONE + 1;
}
