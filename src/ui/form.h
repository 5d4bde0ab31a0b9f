/* A column of values to change, at the right of the window, or over all of a narrow one.
 *
 * One function describes it, by a call for each row. That function runs to list the rows, and again
 * for each edit: the call for the edited row then returns the new value, and all others the value
 * that they were given. So a value's label, place and effect are written once, together. */
#ifndef UI_FORM_H
#define UI_FORM_H

#include "base/error.h"
#include "ui/screen.h"

typedef struct Form Form;
typedef void FormDescriber(Form *form, void *owner);

/* The title, and the labels and notes below, must outlive the form. */
void form_open(App *app, const char *title, FormDescriber *describe, void *owner);
void form_close(Form *form);
/* The columns that an open form takes from the right of the window, if it leaves any. */
int form_columns_beside(const ScreenStack *stack, const Canvas *canvas);

int form_number(Form *form, const char *label, int value, const char *note);
/* `words` ends with NULL. */
int form_choice(Form *form, const char *label, int value, const char *const *words,
                const char *note);
/* New text lasts until the describer returns. */
const char *form_text(Form *form, const char *label, const char *value, const char *note);
/* Returns whether it was pressed. */
bool form_button(Form *form, const char *label, const char *value, const char *note);

/* Whether this run is for an edit, and whether that is of the same row as the one before. */
bool form_is_edited(const Form *form);
bool form_is_edited_again(const Form *form);
/* Says why the edit was not taken. */
void form_refuse(Form *form, const Error *error);

#endif
