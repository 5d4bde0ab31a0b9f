/* A box over the screen below, which asks the player to pick or type something. It closes itself
 * and then calls back. */
#ifndef UI_DIALOG_H
#define UI_DIALOG_H

#include "ui/fresh_press.h"
#include "ui/menu.h"
#include "ui/screen.h"

/* `typed` is what the player entered, if there was a line to type on. */
typedef void DialogAnswer(void *owner, int id, const char *typed);

/* Ids that the dialogs below answer with. Others may count on from DIALOG_OWN_IDS. */
enum { DIALOG_YES = 1, DIALOG_NO, DIALOG_OWN_IDS };
enum { DIALOG_TYPED_BYTES = 256 };

typedef struct {
    Screen screen;
    const char *title;
    char text[1200];
    Menu menu;
    DialogAnswer *answer;
    void *owner;

    bool has_banner; /* the title is in large letters, where there is room */
    Hue banner_hue;
    FreshPress fresh_press;
    bool ignores_space;

    int typed_columns_max; /* 0 without a line to type on */
    bool typed_is_default;
    char typed[DIALOG_TYPED_BYTES];

    Panel panel;
} Dialog;

/* The caller adds to the menu. The title must outlive the dialog. */
Dialog *dialog_open(App *app, const char *title, const char *text, DialogAnswer *answer,
                    void *owner);
/* Y or Enter says yes; N or Esc says no. */
Dialog *dialog_confirm(App *app, const char *title, const char *text, const char *yes,
                       DialogAnswer *answer, void *owner);
/* Enter says yes, with what was typed; Esc says no. */
Dialog *dialog_prompt(App *app, const char *title, const char *text, const char *initial,
                      int columns_max, DialogAnswer *answer, void *owner);

#endif
