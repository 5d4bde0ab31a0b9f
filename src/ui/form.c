#include "ui/form.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/app.h"
#include "ui/dialog.h"
#include "ui/keys.h"

enum { ROWS_MAX = 48, NO_ROW = -1, NOTE_ROWS = 3, LABEL_COLUMNS = 15, STEPPED_COLUMNS = 9 };
enum { COLUMNS = 36, FRAME_COLUMNS = 4, BESIDE_COLUMNS_MIN = 76, NUMBER_MAX = 999999999 };

typedef enum { ROW_NUMBER, ROW_CHOICE, ROW_TEXT, ROW_BUTTON } RowKind;

typedef struct {
    RowKind kind;
    const char *label, *note;
    char *value;
} Row;

typedef struct {
    int row;
    int step;          /* -1 or 1, unless something was typed */
    const char *typed; /* or NULL */
} RowEdit;

struct Form {
    Screen screen;
    const char *title;
    FormDescriber *describe;
    void *owner;

    Row rows[ROWS_MAX];
    List list;
    Area inside;
    RowEdit edit;
    int row_edited_before;
    Error refusal;
};

/* Returns whether it is the row that is being edited. */
static bool add_row(Form *form, RowKind kind, const char *label, const char *value,
                    const char *note)
{
    assert(form->list.count < ROWS_MAX);
    form->rows[form->list.count] =
        (Row){.kind = kind, .label = label, .note = note, .value = text_copy(value)};
    return form->list.count++ == form->edit.row;
}

int form_number(Form *form, const char *label, int value, const char *note)
{
    char text[TEXT_NUMBER_BYTES];
    snprintf(text, sizeof text, "%d", value);
    if (!add_row(form, ROW_NUMBER, label, text, note))
        return value;
    int64_t number = value + form->edit.step;
    if (!form->edit.typed || text_to_number(form->edit.typed, -NUMBER_MAX, NUMBER_MAX, &number))
        return (int)number;
    error_set(&form->refusal, "type a whole number of up to nine digits");
    return value;
}

int form_choice(Form *form, const char *label, int value, const char *const *words,
                const char *note)
{
    int count = 1;
    while (words[count])
        count++;
    return add_row(form, ROW_CHOICE, label, words[value], note)
               ? wrap_int(value + form->edit.step, count)
               : value;
}

const char *form_text(Form *form, const char *label, const char *value, const char *note)
{
    return add_row(form, ROW_TEXT, label, value, note) ? form->edit.typed : value;
}

bool form_button(Form *form, const char *label, const char *value, const char *note)
{
    return add_row(form, ROW_BUTTON, label, value, note);
}

bool form_is_edited(const Form *form)
{
    return form->edit.row != NO_ROW;
}

bool form_is_edited_again(const Form *form)
{
    return form->edit.row == form->row_edited_before && !form->edit.typed &&
           form->rows[form->edit.row].kind != ROW_BUTTON;
}

void form_refuse(Form *form, const Error *error)
{
    form->refusal = *error;
}

void form_close(Form *form)
{
    screen_close(&form->screen);
}

static void forget_rows(Screen *screen)
{
    Form *const form = (Form *)screen;
    while (form->list.count > 0)
        free(form->rows[--form->list.count].value);
}

static void run_describer(Form *form, RowEdit edit)
{
    forget_rows(&form->screen);
    form->edit = edit;
    form->describe(form, form->owner);
    if (form_button(form, "Done", "", ""))
        form_close(form);
}

static void list_again(Screen *screen)
{
    Form *const form = (Form *)screen;
    run_describer(form, (RowEdit){.row = NO_ROW});
    form->list.chosen = min_int(form->list.chosen, form->list.count - 1);
}

static void edit_chosen(Form *form, int step, const char *typed)
{
    const int row = form->list.chosen;
    run_describer(form, (RowEdit){.row = row, .step = step, .typed = typed});
    form->row_edited_before = row;
    if (!form->screen.is_closing)
        list_again(&form->screen);
}

static void take_typed(void *owner, int id, const char *typed)
{
    if (id == DIALOG_YES)
        edit_chosen(owner, 0, typed);
}

static void ask_for_value(Form *form, const Row *row)
{
    /* A part of it would look like the whole, and Enter would then lose the rest. */
    const bool fits = strlen(row->value) < DIALOG_TYPED_BYTES;
    dialog_prompt(form->screen.app, row->label,
                  fits ? row->note : "It is too long to change here. OK replaces it; Esc keeps it.",
                  fits ? row->value : "", DIALOG_TYPED_BYTES, take_typed, form);
}

/* -1 or 1 for a click on one of the arrows that label() writes, and otherwise 0. */
static int step_clicked(const Form *form, const Input *input)
{
    const int left = form->list.area.column + 1 + LABEL_COLUMNS;
    const int right = left + STEPPED_COLUMNS + 3;
    if (!input_is_mouse(input))
        return 0;
    return abs(input->column - left) <= 1 ? -1 : abs(input->column - right) <= 1;
}

static Reaction take_input(Screen *screen, const Input *input)
{
    Form *const form = (Form *)screen;
    if (input->kind == INPUT_KEY || input->kind == INPUT_MOUSE_PRESSED)
        *form->refusal.message = '\0';
    const bool picked = list_input(&form->list, input);
    const Row *const row = &form->rows[form->list.chosen];
    const int step = picked ? step_clicked(form, input) : keys_horizontal(input);
    if (keys_leave(input))
        form_close(form);
    else if (step != 0 && (row->kind == ROW_NUMBER || row->kind == ROW_CHOICE))
        edit_chosen(form, step, NULL);
    else if (picked && (row->kind == ROW_NUMBER || row->kind == ROW_TEXT))
        ask_for_value(form, row);
    else if (picked)
        edit_chosen(form, 1, NULL);
    return REACT_REDRAW;
}

static void label(const void *context, int index, char *text, size_t size)
{
    const Row *const row = &((const Form *)context)->rows[index];
    if (row->kind == ROW_NUMBER || row->kind == ROW_CHOICE)
        snprintf(text, size, "%-*s◂ %-*s ▸", LABEL_COLUMNS, row->label, STEPPED_COLUMNS,
                 row->value);
    else
        snprintf(text, size, "%-*s%s", LABEL_COLUMNS, row->label,
                 *row->value || row->kind == ROW_BUTTON ? row->value : "-");
}

static int columns_in(const Canvas *canvas)
{
    return canvas->columns < BESIDE_COLUMNS_MIN ? canvas->columns : COLUMNS + FRAME_COLUMNS;
}

static void arrange(Screen *screen, const Canvas *canvas)
{
    Form *const form = (Form *)screen;
    const int columns = columns_in(canvas);
    form->inside = (Area){canvas->columns - columns + FRAME_COLUMNS / 2, 1, columns - FRAME_COLUMNS,
                          canvas->rows - 2};
    const int spacing = panel_spacing(canvas, form->list.count, NOTE_ROWS + 4);
    const Area above_note = area_top(form->inside, form->inside.rows - NOTE_ROWS - 1);
    list_arrange(&form->list, area_below(above_note, spacing - 1), spacing);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const Form *const form = (const Form *)screen;
    const bool is_refused = *form->refusal.message;
    const char *const note =
        is_refused ? form->refusal.message : form->rows[form->list.chosen].note;
    panel_frame(canvas, form->inside, form->title);
    list_paint(&form->list, canvas, label, form);
    const int rows = max_int(panel_paragraph(NULL, form->inside, note, PEN_TEXT), NOTE_ROWS);
    panel_paragraph(canvas, area_foot(form->inside, rows), note,
                    is_refused ? PEN_WARNING : PEN_FAINT);
}

static const ScreenType FORM = {.size = sizeof(Form),
                                .see_through = true,
                                .input = take_input,
                                .arrange = arrange,
                                .paint = paint,
                                .reveal = list_again,
                                .close = forget_rows};

void form_open(App *app, const char *title, FormDescriber *describe, void *owner)
{
    Form *const form = app_open_screen(app, &FORM);
    form->title = title;
    form->describe = describe;
    form->owner = owner;
    form->row_edited_before = NO_ROW;
}

int form_columns_beside(const ScreenStack *stack, const Canvas *canvas)
{
    for (const Screen *screen = stack->top; screen; screen = screen->below)
        if (screen->type == &FORM && columns_in(canvas) < canvas->columns)
            return columns_in(canvas);
    return 0;
}
