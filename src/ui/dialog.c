#include "ui/dialog.h"

#include <string.h>

#include "base/text.h"
#include "ui/app.h"
#include "ui/line_edit.h"

enum { TEXT_COLUMNS = 40, COLUMNS_MIN = 18 };

static bool take_typing(Dialog *dialog, const Input *input)
{
    if (dialog->typed_columns_max == 0)
        return false;
    if (input_key(input) == INPUT_RIGHT) /* to add to the default */
        dialog->typed_is_default = false;
    if (dialog->typed_is_default && input_text(input) && input_text(input) != L' ')
        *dialog->typed = '\0';
    else if (dialog->typed_is_default && input_text(input) == L' ')
        return true;
    const bool edited =
        line_edit(dialog->typed, sizeof dialog->typed, dialog->typed_columns_max, input);
    dialog->typed_is_default &= !edited;
    return edited;
}

static Reaction take_input(Screen *screen, const Input *input)
{
    Dialog *const dialog = (Dialog *)screen;
    if (!fresh_press_admits(&dialog->fresh_press, input) ||
        (dialog->ignores_space && input_key(input) == ' '))
        return REACT_NOT;
    const int id = take_typing(dialog, input) ? MENU_NOTHING : menu_input(&dialog->menu, input);
    if (id != MENU_NOTHING) {
        screen_close(screen);
        if (dialog->answer)
            dialog->answer(dialog->owner, id, text_trim(dialog->typed));
    }
    return REACT_REDRAW;
}

static void paint_typed(const Dialog *dialog, Canvas *canvas, Area area, int row)
{
    const char *shown = dialog->typed;
    while (text_width(shown) > area.columns - 3)
        text_next(&shown);
    const Pen field = {dialog->typed_is_default ? COLOUR_FAINT_TEXT : COLOUR_TEXT, COLOUR_SHADOW};
    panel_row(canvas, area, row, "", field);
    const int end = canvas_text(canvas, area.column + 1, area.row + row, shown, field);
    canvas_put(canvas, end, area.row + row, L'_', (Pen){COLOUR_ACCENT, COLOUR_SHADOW});
}

static int typing_rows(const Dialog *dialog)
{
    return dialog->typed_columns_max > 0 ? 2 : 0;
}

static void arrange(Screen *screen, const Canvas *canvas)
{
    Dialog *const dialog = (Dialog *)screen;
    List *const list = &dialog->menu.list;
    const int columns =
        panel_widened(canvas, max_int(max_int(menu_width(&dialog->menu), COLUMNS_MIN),
                                      min_int(text_width(dialog->text), TEXT_COLUMNS)));
    const Area most = panel_centred(canvas, columns, canvas->rows);
    const int text_rows = panel_paragraph(NULL, most, dialog->text, PEN_TEXT);
    const int head_rows = min_int((text_rows > 0 ? text_rows + 1 : 0) + typing_rows(dialog),
                                  most.rows - min_int(list->count, 3));
    const int spacing = panel_spacing(canvas, list->count, head_rows + canvas->rows / 3);
    const int rows = head_rows + list_rows(list, spacing);
    dialog->panel = dialog->has_banner ? panel_with_heading(canvas, columns, rows)
                                       : (Panel){.inside = panel_centred(canvas, columns, rows)};
    list_arrange(list, area_below(dialog->panel.inside, head_rows), spacing);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const Dialog *const dialog = (const Dialog *)screen;
    if (dialog->has_banner && !screen_is_top(screen))
        return; /* it would stick out from behind what covers it */
    const Area area = dialog->panel.inside;
    const int text_rows = dialog->menu.list.area.row - area.row - typing_rows(dialog);
    panel_paint(canvas, dialog->panel, dialog->title, dialog->banner_hue);
    panel_paragraph(canvas, area_top(area, text_rows), dialog->text, PEN_TEXT);
    if (typing_rows(dialog) > 0)
        paint_typed(dialog, canvas, area, text_rows);
    menu_paint(&dialog->menu, canvas);
}

static const ScreenType DIALOG = {.size = sizeof(Dialog),
                                  .see_through = true,
                                  .input = take_input,
                                  .arrange = arrange,
                                  .paint = paint};

Dialog *dialog_open(App *app, const char *title, const char *text, DialogAnswer *answer,
                    void *owner)
{
    Dialog *const dialog = app_open_screen(app, &DIALOG);
    dialog->title = title;
    snprintf(dialog->text, sizeof dialog->text, "%s", text);
    dialog->answer = answer;
    dialog->owner = owner;

    return dialog;
}

Dialog *dialog_confirm(App *app, const char *title, const char *text, const char *yes,
                       DialogAnswer *answer, void *owner)
{
    Dialog *const dialog = dialog_open(app, title, text, answer, owner);
    menu_add(&dialog->menu, yes, DIALOG_YES, 'y');
    menu_add(&dialog->menu, "No", DIALOG_NO, 'n');
    menu_add(&dialog->menu, NULL, DIALOG_NO, INPUT_ESCAPE);
    /* The question may have come by a slip of the finger, just before a serve or a flap. */
    dialog->ignores_space = true;
    return dialog;
}

Dialog *dialog_prompt(App *app, const char *title, const char *text, const char *initial,
                      int columns_max, DialogAnswer *answer, void *owner)
{
    Dialog *const dialog = dialog_open(app, title, text, answer, owner);
    menu_add(&dialog->menu, "OK", DIALOG_YES, 0);
    menu_add(&dialog->menu, NULL, DIALOG_NO, INPUT_ESCAPE);
    dialog->typed_columns_max = columns_max;
    dialog->typed_is_default = true;
    snprintf(dialog->typed, sizeof dialog->typed, "%s", initial);
    return dialog;
}
