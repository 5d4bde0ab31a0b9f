#include "ui/dialog.h"

#include <string.h>

#include "base/text.h"
#include "draw/font.h"
#include "ui/app.h"

/* A player who was still flapping or steering has stopped by then. */
static const double DEAF_SECONDS = 0.8;
enum { TEXT_COLUMNS = 40, COLUMNS_MIN = 18 };

bool dialog_edit_line(char *line, size_t size, int columns_max, const Input *input)
{
    if (input_key(input) == INPUT_BACKSPACE) {
        const char *last = line;
        for (const char *next = line; *next; text_next(&next))
            last = next;
        line[last - line] = '\0';
    } else if (input->kind == INPUT_CONTROL_KEY && input->key == 'u') {
        *line = '\0';
    } else if (input->kind != INPUT_KEY || !input->text) {
        return false;
    } else if (text_printable(input->text, false) == input->text && wcwidth(input->text) > 0 &&
               text_width(line) + wcwidth(input->text) <= columns_max) {
        text_append(line, size, input->text);
    }
    return true;
}

static bool take_typing(Dialog *dialog, const Input *input)
{
    if (dialog->typed_columns_max == 0)
        return false;
    if (dialog->typed_is_default && input->kind == INPUT_KEY && input->text && input->text != L' ')
        *dialog->typed = '\0';
    else if (dialog->typed_is_default && input_key(input) == ' ')
        return true;
    const bool edited =
        dialog_edit_line(dialog->typed, sizeof dialog->typed, dialog->typed_columns_max, input);
    dialog->typed_is_default &= !edited;
    return edited;
}

static Reaction take_input(Screen *screen, const Input *input)
{
    Dialog *const dialog = (Dialog *)screen;
    if ((dialog->is_ending && input->time - dialog->opened < DEAF_SECONDS) ||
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

static void paint(Screen *screen, Canvas *canvas)
{
    Dialog *const dialog = (Dialog *)screen;
    const int wanted = max_int(max_int(menu_width(&dialog->menu), COLUMNS_MIN),
                               min_int(text_width(dialog->text), TEXT_COLUMNS));
    Area area = panel_centred(canvas, wanted, canvas->rows);
    const int text_rows = panel_paragraph(NULL, area, dialog->text, PEN_TEXT);
    const int typing_rows = dialog->typed_columns_max > 0 ? 2 : 0;
    const int head = min_int(text_rows + (text_rows > 0) + typing_rows,
                             area.rows - min_int(dialog->menu.list.count, 3));
    area = panel_centred(canvas, wanted, head + dialog->menu.list.count);

    if (dialog->is_ending && canvas->rows - area.rows >= 10) {
        area.row += 2;
        const int rows = min_int(area.row - 3, canvas->rows / 5 + 1);
        const Area above = {1, area.row - rows - 2, canvas->columns - 2, rows};
        font_banner(canvas, area_rect(above), dialog->title, dialog->banner_hue);
    }
    panel_paint(canvas, area, dialog->title);
    panel_paragraph(canvas, (Area){area.column, area.row, area.columns, head - typing_rows},
                    dialog->text, PEN_TEXT);
    if (typing_rows > 0)
        paint_typed(dialog, canvas, area, head - typing_rows);
    menu_paint(&dialog->menu, canvas,
               (Area){area.column, area.row + head, area.columns, area.rows - head});
}

static const ScreenType DIALOG = {
    .size = sizeof(Dialog), .see_through = true, .input = take_input, .paint = paint};

Dialog *dialog_open(App *app, const char *title, const char *text, DialogAnswer *answer,
                    void *owner)
{
    Dialog *const dialog = screen_open(app, &DIALOG);
    dialog->title = title;
    snprintf(dialog->text, sizeof dialog->text, "%s", text);
    dialog->answer = answer;
    dialog->owner = owner;
    dialog->opened = app->now;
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
