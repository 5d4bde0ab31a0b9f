#include "ui/list.h"

#include "core/geometry.h"
#include "ui/keys.h"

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
        const int index = list->first + input->row - list->area.row;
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

void list_arrange(List *list, Area area)
{
    list->area = area;
    list->first = clamp_int(list->first, list->chosen - area.rows + 1, list->chosen);
    list->first = clamp_int(list->first, 0, max_int(list->count - area.rows, 0));
}

void list_paint(const List *list, Canvas *canvas, ListLabel *label, const void *context)
{
    const Area area = list->area;
    for (int row = 0; row < area.rows && list->first + row < list->count; row++) {
        const int index = list->first + row;
        char text[256] = " ";
        label(context, index, text + 1, sizeof text - 1);
        panel_row(canvas, area, row, text, index == list->chosen ? PEN_CHOSEN : PEN_TEXT);
    }
    const int edge = area.column + area.columns;
    if (list->first > 0)
        canvas_put(canvas, edge, area.row, L'↑', PEN_FAINT);
    if (list->first + area.rows < list->count)
        canvas_put(canvas, edge, area.row + area.rows - 1, L'↓', PEN_FAINT);
}
