#include "play/scores_screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "store/scores.h"
#include "ui/keys.h"
#include "ui/list.h"

enum { COLUMNS = 44, HEAD_ROWS = 2, HINT_ROWS = 2 };

typedef struct {
    Screen screen;
    Scores tables; /* one score for each */
    int shown;
    Scores scores; /* of only that one, so that memory does not grow with the file */
    List list;
    Panel panel;

    /* At the end of a run, when there are no other tables to turn to: */
    const char *marked_run;
    void (*done)(void *owner);
    void *owner;
} ScoresScreen;

static void show_table(ScoresScreen *self, int index)
{
    if (self->tables.count == 0)
        return;
    Error reported_on_opening;
    self->shown = wrap_int(index, self->tables.count);
    scores_free(&self->scores);
    scores_load(&self->screen.app->directories, &self->tables.list[self->shown].table,
                &self->scores, &reported_on_opening);
    self->list = (List){.count = self->scores.count};
}

static bool is_marked(const ScoresScreen *self, int index)
{
    const char *const run = self->scores.list[index].run;
    return self->marked_run && run && strcmp(run, self->marked_run) == 0;
}

static void leave(ScoresScreen *self)
{
    screen_close(&self->screen);
    if (self->done)
        self->done(self->owner);
}

static Reaction take_input(Screen *screen, const Input *input)
{
    ScoresScreen *const self = (ScoresScreen *)screen;
    const int key = input_key(input);
    const bool clicked = input->kind == INPUT_MOUSE_PRESSED;
    const bool on_heading = input->row == self->list.area.row - HEAD_ROWS && self->tables.count > 0;
    if (keys_horizontal(input) != 0 || (clicked && on_heading))
        show_table(self, self->shown + (keys_horizontal(input) < 0 ? -1 : 1));
    else if (keys_leave(input) || key == INPUT_ENTER || key == ' ' || clicked)
        leave(self);
    else
        list_input(&self->list, input);
    return REACT_REDRAW;
}

static void label(const void *context, int index, char *text, size_t size)
{
    const ScoresScreen *const self = context;
    const Score *const score = &self->scores.list[index];
    char level[16] = "";
    if (score->level > 0)
        snprintf(level, sizeof level, "L%d", score->level);
    const int spare = max_int(self->list.area.columns - COLUMNS, 0);
    const int padding = max_int(PLAYER_NAME_COLUMNS - text_width(score->name), 0) + spare;
    char rank[16];
    snprintf(rank, sizeof rank, is_marked(self, index) ? "▸%2d" : "%3d", index + 1);
    char points[TEXT_NUMBER_BYTES];
    snprintf(text, size, "%s %s%*s %9s %-4s %s", rank, score->name, padding, "",
             text_of_number(score->points, points), level,
             self->panel.inside.columns >= COLUMNS ? score->date : "");
}

static void paint_heading(Canvas *canvas, Area area, const ScoreTable *table, bool has_arrows)
{
    char *const pack = catalog_name_of(table->pack);
    char *const name = strcmp(table->pack, SCORE_NONE) == 0
                           ? text_format("%s", table->game)
                           : text_format("%s, %s", pack, table->mode);
    char *const heading = text_format(has_arrows ? "◂ %s ▸" : "%s", name);
    canvas_text_centred(canvas, area_rect(area), area.row, heading, PEN_HEADING);
    free(heading);
    free(name);
    free(pack);
}

static void arrange(Screen *screen, const Canvas *canvas)
{
    ScoresScreen *const self = (ScoresScreen *)screen;
    self->panel = list_arrange_panel(&self->list, canvas, COLUMNS, HEAD_ROWS,
                                     self->marked_run ? HINT_ROWS : 0);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const ScoresScreen *const self = (const ScoresScreen *)screen;
    panel_paint(canvas, self->panel, "HIGH SCORES", HUE_YELLOW);
    if (self->marked_run)
        panel_paragraph(canvas, area_foot(self->panel.inside, 1), "Enter goes on", PEN_FAINT);
    if (self->scores.count == 0) {
        panel_paragraph(canvas, self->panel.inside,
                        "None yet. Play a game that has lives, from its start.", PEN_TEXT);
        return;
    }
    paint_heading(canvas, self->panel.inside, &self->scores.list[0].table, !self->marked_run);
    list_paint(&self->list, canvas, label, self);
}

static void close_scores(Screen *screen)
{
    ScoresScreen *const self = (ScoresScreen *)screen;
    scores_free(&self->scores);
    scores_free(&self->tables);
}

static const ScreenType SCORES = {.size = sizeof(ScoresScreen),
                                  .see_through = true,
                                  .input = take_input,
                                  .arrange = arrange,
                                  .paint = paint,
                                  .close = close_scores};

void scores_screen_open(App *app)
{
    ScoresScreen *const self = app_open_screen(app, &SCORES);
    Error error;
    if (!scores_load_tables(&app->directories, &self->tables, &error))
        app_warn(app, &error);
    show_table(self, 0);
}

void scores_screen_open_at(App *app, const SavedRun *run, void (*done)(void *owner), void *owner)
{
    ScoresScreen *const self = app_open_screen(app, &SCORES);
    self->marked_run = run->name;
    self->done = done;
    self->owner = owner;
    const ScoreTable table = saved_runs_table(run);
    Error error;
    /* A line that cannot be read was reported as the run began. */
    if (!scores_load(&app->directories, &table, &self->scores, &error) && self->scores.count == 0)
        app_notify(app, &error);
    self->list.count = self->scores.count;
    for (int i = 0; i < self->scores.count; i++)
        if (is_marked(self, i))
            self->list.chosen = i;
    if (self->scores.count == 0)
        leave(self);
}
