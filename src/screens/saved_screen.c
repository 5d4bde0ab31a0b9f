#include "screens/saved_screen.h"

#include <inttypes.h>
#include <stdlib.h>

#include "play/play.h"
#include "ui/dialog.h"
#include "ui/keys.h"

enum { COLUMNS = 56, FOOT_ROWS = 2 };

typedef struct {
    Screen screen;
    SavedRuns runs;
    List list;
} SavedScreen;

static void reload(SavedScreen *self)
{
    runs_free(&self->runs);
    self->runs = run_list_saved(self->screen.app);
    self->list = (List){.count = self->runs.count};
    if (self->runs.count == 0)
        screen_close(&self->screen);
}

static void continue_chosen(SavedScreen *self)
{
    Error error;
    if (play_open_saved(self->screen.app, &self->runs.list[self->list.chosen], &error))
        screen_close(&self->screen);
    else
        app_notify(self->screen.app, &error);
}

static void delete_chosen(void *owner, int id, const char *typed)
{
    (void)typed;
    SavedScreen *const self = owner;
    if (id == DIALOG_YES) {
        record_delete(self->screen.app->directories.runs, self->runs.list[self->list.chosen].name);
        reload(self);
    }
}

static Reaction take_input(Screen *screen, const Input *input)
{
    SavedScreen *const self = (SavedScreen *)screen;
    const int key = input_key(input);
    if (keys_leave(key) || key == INPUT_LEFT)
        screen_close(screen);
    else if (key == 'x' || key == INPUT_DELETE || key == INPUT_RIGHT)
        dialog_confirm(screen->app, "Delete this saved run?", "It cannot be brought back.",
                       "Yes, delete it", delete_chosen, self);
    else if (list_input(&self->list, input))
        continue_chosen(self);
    return REACT_REDRAW;
}

static void label(const void *context, int index, char *text, size_t size)
{
    const SavedRun *const run = (const SavedRun *)context + index;
    char *const pack = catalog_name_of(run->source);
    snprintf(text, size, "%s, level %d, %" PRId64 " points, %s%s", pack, run->progress.level + 1,
             run->progress.score, SETTING_TYPES[SETTING_DIFFICULTY].words[run->difficulty],
             run->pure ? " pure" : "");
    free(pack);
}

static void paint(Screen *screen, Canvas *canvas)
{
    SavedScreen *const self = (SavedScreen *)screen;
    const Area area = panel_centred(canvas, COLUMNS, self->list.count + FOOT_ROWS);
    panel_paint(canvas, area, "SAVED RUNS");
    list_paint(&self->list, canvas,
               (Area){area.column, area.row, area.columns, area.rows - FOOT_ROWS}, label,
               self->runs.list);
    canvas_text_centred(canvas, area_rect(area), area.row + area.rows - 1,
                        "Enter continues · X deletes · Esc goes back", PEN_FAINT);
}

static void close_saved(Screen *screen)
{
    runs_free(&((SavedScreen *)screen)->runs);
}

void saved_screen_open(App *app)
{
    static const ScreenType SAVED = {.size = sizeof(SavedScreen),
                                     .see_through = true,
                                     .input = take_input,
                                     .paint = paint,
                                     .close = close_saved};
    SavedScreen *const self = screen_open(app, &SAVED);
    reload(self);
    if (self->runs.count == 1)
        continue_chosen(self);
}
