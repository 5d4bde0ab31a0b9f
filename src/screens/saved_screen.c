#include "screens/saved_screen.h"

#include <stdlib.h>

#include "play/pause.h"
#include "play/saved_runs.h"
#include "ui/dialog.h"
#include "ui/keys.h"

enum { COLUMNS = 56, FOOT_ROWS = 2 };

typedef struct {
    Screen screen;
    RunTaker *take;
    SavedRuns runs;
    List list;
    Panel panel;
} SavedScreen;

static const SavedRun *chosen(const SavedScreen *self)
{
    return &self->runs.list[self->list.chosen];
}

static void reload(SavedScreen *self)
{
    saved_runs_free(&self->runs);
    self->runs = saved_runs_list(self->screen.app);
    self->list = (List){.count = self->runs.count};
    if (self->runs.count == 0)
        screen_close(&self->screen);
}

static void continue_chosen(SavedScreen *self)
{
    Error error;
    if (self->take(self->screen.app, chosen(self), &error))
        screen_close(&self->screen);
    else
        app_notify(self->screen.app, &error);
}

static bool end_run(App *app, const char *name, Error *error)
{
    Claim claim;
    SavedRun run;
    int rank = 0;
    if (!saved_runs_claim(app, name, &claim, &run, error))
        return false;
    const bool ended = saved_runs_end(app, &run, &rank, error);
    runs_free(&run);
    claim_release(&claim);
    return ended;
}

static void take_answer(void *owner, int id, const char *typed)
{
    (void)typed;
    SavedScreen *const self = owner;
    Error error;
    if (id != DIALOG_YES)
        return;
    if (!end_run(self->screen.app, chosen(self)->name, &error))
        app_notify(self->screen.app, &error);
    reload(self);
}

static Reaction take_input(Screen *screen, const Input *input)
{
    SavedScreen *const self = (SavedScreen *)screen;
    const int key = input_key(input);
    const bool clicked_outside = input->kind == INPUT_MOUSE_PRESSED &&
                                 !area_holds(self->panel.inside, input->column, input->row);
    if (keys_leave(input) || key == INPUT_LEFT || clicked_outside)
        screen_close(screen);
    else if (key == 'x' || key == INPUT_DELETE || key == INPUT_RIGHT)
        pause_ask_to_end(screen->app, chosen(self), "End this saved run?", take_answer, self);
    else if (list_input(&self->list, input))
        continue_chosen(self);
    return REACT_REDRAW;
}

static void label(const void *context, int index, char *text, size_t size)
{
    const SavedRun *const run = (const SavedRun *)context + index;
    char progress[64];
    saved_runs_describe(run, progress, sizeof progress);
    char *const pack = catalog_name_of(run->source);
    if (*pack)
        snprintf(text, size, "%s, %s, %s", pack, progress, saved_runs_table(run).mode);
    else
        snprintf(text, size, "%s, %s", run->game, progress);
    free(pack);
}

static void arrange(Screen *screen, const Canvas *canvas)
{
    SavedScreen *const self = (SavedScreen *)screen;
    self->panel = list_arrange_panel(&self->list, canvas, COLUMNS, 0, FOOT_ROWS);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const SavedScreen *const self = (const SavedScreen *)screen;
    const Area area = self->panel.inside;
    panel_paint(canvas, self->panel, "SAVED RUNS", HUE_GREEN);
    list_paint(&self->list, canvas, label, self->runs.list);
    canvas_text_centred(canvas, area_rect(area), area.row + area.rows - 1,
                        "Enter continues · X ends · Esc", PEN_FAINT);
}

static void close_saved(Screen *screen)
{
    saved_runs_free(&((SavedScreen *)screen)->runs);
}

void saved_screen_open(App *app, RunTaker *take)
{
    static const ScreenType SAVED = {.size = sizeof(SavedScreen),
                                     .see_through = true,
                                     .input = take_input,
                                     .arrange = arrange,
                                     .paint = paint,
                                     .close = close_saved};
    SavedScreen *const self = app_open_screen(app, &SAVED);
    self->take = take;
    reload(self);
    if (self->runs.count == 1)
        continue_chosen(self);
}
