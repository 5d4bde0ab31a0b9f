#include "screens/keys_screen.h"

#include <wctype.h>

#include "ui/keys.h"
#include "ui/list.h"

/* Each control has the row before its number. */
enum { ROW_RESET = CONTROL_COUNT - 1, ROW_DONE, COLUMNS = 36, VALUE_COLUMNS = 14, NOTE_ROWS = 1 };

typedef struct {
    Screen screen;
    List list;
    Panel panel;
    bool is_listening; /* for the chosen control's new key */
} KeysScreen;

static Control control_at(int row)
{
    return (Control)(row + 1);
}

static void take_new_key(KeysScreen *self, const Input *input)
{
    if (input->kind != INPUT_KEY && input->kind != INPUT_MOUSE_PRESSED)
        return;
    self->is_listening = false;
    if (settings_can_bind(input->text))
        app_bind_key(self->screen.app, control_at(self->list.chosen),
                     (wchar_t)towlower((wint_t)input->text));
}

static void pick(KeysScreen *self)
{
    if (self->list.chosen == ROW_DONE)
        screen_close(&self->screen);
    else if (self->list.chosen == ROW_RESET)
        for (Control control = CONTROL_NONE + 1; control < CONTROL_COUNT; control++)
            app_bind_key(self->screen.app, control, SETTINGS_DEFAULT.keys[control]);
    else
        self->is_listening = true;
}

static Reaction take_input(Screen *screen, const Input *input)
{
    KeysScreen *const self = (KeysScreen *)screen;
    if (self->is_listening)
        take_new_key(self, input);
    else if (keys_leave(input))
        screen_close(screen);
    else if (list_input(&self->list, input))
        pick(self);
    return REACT_REDRAW;
}

static void label(const void *context, int row, char *text, size_t size)
{
    const KeysScreen *const self = context;
    char name[KEY_NAME_BYTES];
    if (row >= ROW_RESET)
        snprintf(text, size, "%s", row == ROW_RESET ? "Back to the usual keys" : "Done");
    else
        snprintf(text, size, "%-*s%s", self->list.area.columns - VALUE_COLUMNS,
                 BINDING_TYPES[control_at(row)].label,
                 self->is_listening && row == self->list.chosen
                     ? "press a key"
                     : keys_name(self->screen.app->settings.keys[control_at(row)], name));
}

static void arrange(Screen *screen, const Canvas *canvas)
{
    KeysScreen *const self = (KeysScreen *)screen;
    self->panel = list_arrange_panel(&self->list, canvas, COLUMNS, 0, 1 + NOTE_ROWS);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const KeysScreen *const self = (const KeysScreen *)screen;
    panel_paint(canvas, self->panel, "KEYS", HUE_CYAN);
    list_paint(&self->list, canvas, label, self);
    panel_paragraph(canvas, area_foot(self->panel.inside, NOTE_ROWS),
                    self->is_listening ? "Any character; Esc keeps the old"
                                       : "Arrows, Space and Enter always work",
                    PEN_FAINT);
}

void keys_screen_open(App *app)
{
    static const ScreenType KEYS = {.size = sizeof(KeysScreen),
                                    .see_through = true,
                                    .input = take_input,
                                    .arrange = arrange,
                                    .paint = paint};
    KeysScreen *const self = app_open_screen(app, &KEYS);
    self->list.count = ROW_DONE + 1;
}
