#include "ui/list.h"

#include "base/bounds.h"
#include "ui/keys.h"

static int spacing_of(const List *list)
{
    return list->is_airy ? 2 : 1;
}

static int paged(const List *list, const Input *input)
{
    if (input->kind == INPUT_WHEEL)
        return list->chosen + (input->key == INPUT_UP ? -1 : 1);
    switch (input_key(input)) {
    case INPUT_PAGE_UP: return list->chosen - list->area.rows;
    case INPUT_PAGE_DOWN: return list->chosen + list->area.rows;
    case INPUT_HOME: return 0;
    case INPUT_END: return list->count;
    default: return list->chosen;
    }
}

/* A touch screen has no wheel, so a tap beside the list, where its arrows are, turns the page. */
static void take_click_on_arrows(List *list, const Input *input)
{
    const Area edge = {list->area.column + list->area.columns, list->area.row, 2, list->area.rows};
    if (input->kind != INPUT_MOUSE_PRESSED || !area_holds(edge, input->column, input->row) ||
        list->count <= edge.rows)
        return;
    const bool is_down = input->row >= edge.row + edge.rows / 2;
    list->chosen = clamp_int(is_down ? list->first + 2 * edge.rows - 1 : list->first - edge.rows, 0,
                             list->count - 1);
}

bool list_input(List *list, const Input *input)
{
    if (list->count == 0)
        return false;
    if (input_is_mouse(input)) {
        take_click_on_arrows(list, input);
        const int index = list->first + (input->row - list->area.row) / spacing_of(list);
        if (!area_holds(list->area, input->column, input->row) || index >= list->count)
            return false;
        list->chosen = index;
        return input->kind == INPUT_MOUSE_PRESSED && input->button == BUTTON_LEFT;
    }
    const int key = input_key(input);
    list->chosen = clamp_int(paged(list, input), 0, list->count - 1);
    list->chosen = wrap_int(list->chosen + keys_vertical(input), list->count);
    return key == INPUT_ENTER || key == ' ';
}

int list_rows(const List *list, int spacing)
{
    return max_int((list->count - 1) * spacing + 1, 0);
}

void list_arrange(List *list, Area area, int spacing)
{
    list->area = area;
    list->is_airy = spacing > 1 && area.rows >= list_rows(list, spacing);
    list->first = clamp_int(list->first, list->chosen - area.rows + 1, list->chosen);
    list->first = clamp_int(list->first, 0, max_int(list->count - area.rows, 0));
}

Panel list_arrange_panel(List *list, const Canvas *canvas, int columns, int head_rows,
                         int foot_rows)
{
    const int other_rows = head_rows + foot_rows;
    const int spacing = panel_spacing(canvas, list->count, other_rows + canvas->rows / 3);
    /* A long list scrolls, and leaves room for the heading. */
    const int rows =
        min_int(other_rows + list_rows(list, spacing), max_int(canvas->rows * 2 / 3, 14));
    const Panel panel = panel_with_heading(canvas, panel_widened(canvas, columns), rows);
    list_arrange(list,
                 area_top(area_below(panel.inside, head_rows), panel.inside.rows - other_rows),
                 spacing);
    return panel;
}

/* What is behind the chosen line. */
static void paint_bar(const List *list, Canvas *canvas, int row)
{
    const Rect bar = rect_of_cells(list->area.column, list->area.row + row, list->area.columns, 1);
    const Colour far_end =
        canvas_is_smooth(canvas) ? hue_shade(HUE_ORANGE, SHADE_BASE) : COLOUR_ACCENT;
    const int swell = list->is_airy && canvas_is_rich(canvas);
    for (int y = bar.y - swell; y < bar.y + bar.height + swell; y++) {
        int x = bar.x;
        int width = bar.width;
        Colour *const run = canvas_run(canvas, &x, y, &width);
        for (int i = 0; i < width; i++)
            run[i] = colour_tinted(COLOUR_ACCENT, far_end, (double)i / width);
    }
}

void list_paint(const List *list, Canvas *canvas, ListLabel *label, const void *context)
{
    const Area area = list->area;
    for (int row = 0, index = list->first; row < area.rows && index < list->count;
         row += spacing_of(list), index++) {
        char text[256] = " ";
        label(context, index, text + 1, sizeof text - 1);
        if (index == list->chosen) {
            paint_bar(list, canvas, row);
            panel_row(canvas, area, row, text, (Pen){COLOUR_PUPIL, COLOUR_CLEAR});
        } else {
            canvas_text_within(canvas, area.column, area.row + row, area.columns, text, PEN_TEXT);
        }
    }
    const int edge = area.column + area.columns;
    if (list->first > 0)
        canvas_put(canvas, edge, area.row, L'↑', PEN_FAINT);
    if (list->first + area.rows < list->count)
        canvas_put(canvas, edge, area.row + area.rows - 1, L'↓', PEN_FAINT);
}
