#include "screens/scores_screen.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/keys.h"
#include "ui/list.h"

enum { COLUMNS = 44, ROWS = 12, HEAD_ROWS = 2 };

typedef struct {
    Screen screen;
    Scores scores;
    int first; /* of the table that shows */
    List list;
} ScoresScreen;

static void show_table_of(ScoresScreen *self, int index)
{
    const Scores *const scores = &self->scores;
    if (scores->count == 0)
        return;
    self->list = (List){0};
    self->first = scores_find_table(scores, &scores->list[wrap_int(index, scores->count)].table,
                                    &self->list.count);
}

static Reaction take_input(Screen *screen, const Input *input)
{
    ScoresScreen *const self = (ScoresScreen *)screen;
    const int key = input_key(input);
    const bool clicked = input->kind == INPUT_MOUSE_PRESSED;
    const bool on_heading = input->row == self->list.area.row - HEAD_ROWS && self->scores.count > 0;
    if (keys_horizontal(key) != 0 || (clicked && on_heading))
        show_table_of(self,
                      keys_horizontal(key) < 0 ? self->first - 1 : self->first + self->list.count);
    else if (keys_leave(key) || key == INPUT_ENTER || key == ' ' || clicked)
        screen_close(screen);
    else
        list_input(&self->list, input);
    return REACT_REDRAW;
}

static void label(const void *context, int index, char *text, size_t size)
{
    const Score *const score = (const Score *)context + index;
    char level[16] = "";
    if (score->level > 0)
        snprintf(level, sizeof level, "L%d", score->level);
    const int padding = max_int(SCORE_NAME_COLUMNS - text_width(score->name), 0);
    snprintf(text, size, "%3d %s%*s %9" PRId64 " %-4s %s", index + 1, score->name, padding, "",
             score->points, level, score->date);
}

static void paint_heading(Canvas *canvas, Area area, const ScoreTable *table)
{
    char *const pack = catalog_name_of(table->pack);
    char *const heading = strcmp(table->pack, "-") == 0
                              ? text_format("◂ %s ▸", table->game)
                              : text_format("◂ %s, %s ▸", pack, table->mode);
    canvas_text_centred(canvas, area_rect(area), area.row, heading, PEN_HEADING);
    free(heading);
    free(pack);
}

static void paint(Screen *screen, Canvas *canvas)
{
    ScoresScreen *const self = (ScoresScreen *)screen;
    const Area area = panel_centred(canvas, COLUMNS, self->scores.count > 0 ? ROWS : 2);
    panel_paint(canvas, area, "HIGH SCORES");
    if (self->scores.count == 0) {
        panel_paragraph(canvas, area,
                        "None yet. Breakout from level 1 counts, and so does flappy rush.",
                        PEN_TEXT);
        return;
    }
    const Score *const best = &self->scores.list[self->first];
    paint_heading(canvas, area, &best->table);
    list_paint(&self->list, canvas,
               (Area){area.column, area.row + HEAD_ROWS, area.columns, area.rows - HEAD_ROWS},
               label, best);
}

static void close_scores(Screen *screen)
{
    scores_free(&((ScoresScreen *)screen)->scores);
}

void scores_screen_open(App *app)
{
    static const ScreenType SCORES = {.size = sizeof(ScoresScreen),
                                      .see_through = true,
                                      .input = take_input,
                                      .paint = paint,
                                      .close = close_scores};
    ScoresScreen *const self = screen_open(app, &SCORES);
    Error error;
    if (!scores_load(app->directories.scores, &self->scores, &error))
        app_warn(app, &error);
    show_table_of(self, 0);
}
