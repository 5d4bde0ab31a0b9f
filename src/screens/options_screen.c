#include "screens/options_screen.h"

#include "ui/keys.h"
#include "ui/list.h"

enum { ROW_DONE = SETTING_COUNT, COLUMNS = 40, NOTE_ROWS = 2 };

typedef struct {
    Screen screen;
    List list;
} OptionsScreen;

static const struct {
    const char *label, *note;
} ROWS[] = {
    [SETTING_DIFFICULTY] = {"Difficulty", "Breakout's paddle width and ball speed"},
    [SETTING_EFFECTS] = {"Effects", "Auto drops them while the connection is too slow"},
    [SETTING_KEYS] = {"Keys", "With latch, the paddle keeps going until you press ↓"},
    [SETTING_GLYPHS] = {"Glyphs", "Choose ascii if the picture looks garbled"},
    [SETTING_COLOR] = {"Colour", "Auto follows the terminal and NO_COLOR"},
    [ROW_DONE] = {"Done", ""},
};

static void change(App *app, Setting setting, int step)
{
    int count = 1;
    while (SETTING_TYPES[setting].words[count])
        count++;
    int *const value = &app->settings.values[setting];
    *value = wrap_int(*value + step, count);
    Error error;
    if (!app->options.kiosk && !settings_store(app->directories.settings, setting, *value, &error))
        app_warn(app, &error);
}

static Reaction take_input(Screen *screen, const Input *input)
{
    List *const list = &((OptionsScreen *)screen)->list;
    const bool picked = list_input(list, input);
    const int step = picked ? 1 : keys_horizontal(input_key(input));
    if (keys_leave(input_key(input)) || (picked && list->chosen == ROW_DONE))
        screen_close(screen);
    else if (step != 0 && list->chosen != ROW_DONE)
        change(screen->app, (Setting)list->chosen, step);
    return REACT_REDRAW;
}

static void label(const void *context, int index, char *text, size_t size)
{
    const Settings *const settings = context;
    if (index == ROW_DONE)
        snprintf(text, size, "%s", ROWS[index].label);
    else
        snprintf(text, size, "%-27s◂ %-6s ▸", ROWS[index].label,
                 SETTING_TYPES[index].words[settings->values[index]]);
}

static void paint(Screen *screen, Canvas *canvas)
{
    List *const list = &((OptionsScreen *)screen)->list;
    const Area area = panel_centred(canvas, COLUMNS, list->count + 1 + NOTE_ROWS);
    panel_paint(canvas, area, "OPTIONS");
    list_paint(list, canvas, (Area){area.column, area.row, area.columns, list->count}, label,
               &screen->app->settings);
    panel_paragraph(canvas,
                    (Area){area.column, area.row + list->count + 1, area.columns, NOTE_ROWS},
                    ROWS[list->chosen].note, PEN_FAINT);
}

void options_screen_open(App *app)
{
    static const ScreenType OPTIONS = {
        .size = sizeof(OptionsScreen), .see_through = true, .input = take_input, .paint = paint};
    OptionsScreen *const options = screen_open(app, &OPTIONS);
    options->list.count = ROW_DONE + 1;
}
