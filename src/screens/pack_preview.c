#include "screens/pack_preview.h"

#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "scenes/brick_art.h"
#include "scenes/court_art.h"
#include "screens/map_art.h"

static void paint_result(Result best, Canvas *canvas, Area line)
{
    static const char HINT[] = "Tab: map";
    const int hint_column = line.column + line.columns - text_width(HINT);
    const int column = map_art_star_marks(canvas, line.column + 1, line.row, best.stars) + 1;
    char score[TEXT_NUMBER_BYTES];
    if (best.stars)
        canvas_text_within(canvas, column, line.row, hint_column - column - 1,
                           text_of_number(best.score, score), PEN_TEXT);
    canvas_text(canvas, hint_column, line.row, HINT, PEN_FAINT);
}

void pack_preview_paint(const Pack *pack, int index, const Progress *progress, Canvas *canvas,
                        Area area)
{
    const Level *const level = &pack->levels[index];
    const char *const author = *level->author ? level->author : pack->author;
    char *const heading = text_format("◂ %d/%d ▸ %s", index + 1, pack->count, level->title);
    const char *const title = strcasecmp(pack->title, pack->name) == 0 ? "" : pack->title;
    char *const credit =
        text_format("%s%s%s%s", title, *title && *author ? ", " : "", *author ? "by " : "", author);
    canvas_text_centred(canvas, area_rect(area), area.row, heading, PEN_HEADING);
    canvas_text_centred(canvas, area_rect(area), area.row + 1, credit, PEN_FAINT);
    free(credit);
    free(heading);

    if (progress) {
        paint_result(progress_of_level(progress, level), canvas, area_foot(area, 1));
        area.rows--;
    }
    const Rect room = rect_of_cells(area.column, area.row + 2, area.columns, area.rows - 2);
    const Grid grid = level_grid(level);
    const Grid cropped = grid_cropped(&grid);
    const Viewport view = court_art_fit(canvas, &cropped, room);
    canvas_clip(canvas, room);
    brick_art_paint_grid(canvas, &view, &cropped);
    canvas_clip(canvas, canvas_bounds(canvas));
}
