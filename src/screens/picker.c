#include "screens/picker.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "levels/loader.h"
#include "play/backdrop.h"
#include "screens/map.h"
#include "screens/pack_preview.h"
#include "ui/dialog.h"
#include "ui/line_edit.h"

enum { FILTER_COLUMNS_MAX = 24, ROW_NEW_PACK = -1, ROW_BACK = -2, NOTHING_LOADED = -3 };

static const char MORE_LEVELS[] = "For 3,000 more levels, install the package lbreakouthd-data.";

typedef struct {
    Screen screen;
    const PickerUse *use;
    Catalog catalog;
    char **titles; /* of the catalog's packs; NULL until the first search */
    char filter[128];
    int *rows; /* of the list: each an index into the catalog, or a ROW_ */
    List list;

    /* Only the chosen pack is read, which is why the picker opens at once. */
    int loaded;
    Pack pack;
    Error error; /* if the pack has no levels */
    int level;
    Panel panel;
    Area preview;
    int note_rows;
} Picker;

static int chosen_row(const Picker *picker)
{
    return picker->rows[picker->list.chosen];
}

static void load_chosen(Picker *picker)
{
    if (picker->loaded == chosen_row(picker))
        return;
    picker->loaded = chosen_row(picker);
    picker->level = 0;
    pack_free(&picker->pack);
    *picker->error.message = '\0';
    if (picker->loaded < 0 ||
        !loader_open_entry(&picker->catalog, picker->loaded, &picker->pack, &picker->error))
        return;
    /* It may have been renamed or edited since it was marked. */
    App *const app = picker->screen.app;
    if (progress_mark_pack(&app->progress, &picker->pack))
        app_store_progress(app);
}

/* LBreakout's sets have no title but their name, and so need not be read. */
static void read_titles(Picker *picker)
{
    const Catalog *const catalog = &picker->catalog;
    picker->titles = memory_zeroed((size_t)catalog->count, sizeof(char *));
    for (int i = 0; i < catalog->count; i++) {
        Pack pack = {0};
        Error shown_on_choosing;
        const bool has_title = catalog->entries[i].origin != ORIGIN_LBREAKOUT &&
                               loader_open_entry(catalog, i, &pack, &shown_on_choosing);
        picker->titles[i] = text_copy(has_title ? pack.title : "");
        pack_free(&pack);
    }
}

static void free_catalog(Picker *picker)
{
    for (int i = 0; picker->titles && i < picker->catalog.count; i++)
        free(picker->titles[i]);
    free(picker->titles);
    picker->titles = NULL;
    catalog_free(&picker->catalog);
}

static void apply_filter(Picker *picker)
{
    if (*picker->filter && !picker->titles)
        read_titles(picker);
    List *const list = &picker->list;
    *list = (List){.area = list->area};
    if (picker->use->take_new_name && !*picker->filter)
        picker->rows[list->count++] = ROW_NEW_PACK;
    for (int i = 0; i < picker->catalog.count; i++)
        if (!*picker->filter || text_holds(picker->catalog.entries[i].name, picker->filter) ||
            text_holds(picker->titles[i], picker->filter))
            picker->rows[list->count++] = i;
    picker->rows[list->count++] = ROW_BACK;
    load_chosen(picker);
}

static void scan(Screen *screen)
{
    Picker *const picker = (Picker *)screen;
    free_catalog(picker);
    picker->catalog = catalog_scan(&screen->app->directories.packs);
    free(picker->rows);
    picker->rows = memory_zeroed((size_t)picker->catalog.count + 2, sizeof *picker->rows);
    picker->loaded = NOTHING_LOADED;
    apply_filter(picker);
}

static void take_new_name(void *owner, int id, const char *typed)
{
    const Picker *const picker = owner;
    Error error;
    if (id == DIALOG_YES && *typed &&
        !picker->use->take_new_name(picker->screen.app, typed, &error))
        app_notify(picker->screen.app, &error);
}

static void pick(Picker *picker)
{
    App *const app = picker->screen.app;
    Error error;
    if (chosen_row(picker) == ROW_NEW_PACK) {
        dialog_prompt(app, "New pack", "What is it called?", "", FILTER_COLUMNS_MAX, take_new_name,
                      picker);
    } else if (chosen_row(picker) == ROW_BACK) {
        screen_close(&picker->screen);
    } else if (picker->pack.count > 0 &&
               !picker->use->take_pack(app, &picker->pack, picker->level, &error)) {
        app_notify(app, &error);
    }
}

/* By the arrow keys, or a click on either half of the preview. */
static int level_step(const Picker *picker, const Input *input)
{
    const Area area = picker->preview;
    if (input->kind == INPUT_MOUSE_PRESSED && area_holds(area, input->column, input->row))
        return input->column < area.column + area.columns / 2 ? -1 : 1;
    return (input_key(input) == INPUT_RIGHT) - (input_key(input) == INPUT_LEFT);
}

static bool offers_map(const Picker *picker)
{
    return picker->use->shows_progress && pack_next_playable(&picker->pack, 0) < picker->pack.count;
}

/* By Tab, or a click on the preview's last row, which says so. */
static bool asks_for_map(const Picker *picker, const Input *input)
{
    return input_key(input) == INPUT_TAB ||
           (input->kind == INPUT_MOUSE_PRESSED &&
            area_holds(area_foot(picker->preview, 1), input->column, input->row));
}

static Reaction take_input(Screen *screen, const Input *input)
{
    Picker *const picker = (Picker *)screen;
    const int key = input_key(input);
    if (key == INPUT_ESCAPE) {
        screen_close(screen);
    } else if (offers_map(picker) && asks_for_map(picker, input)) {
        map_open(screen->app, pack_copy(&picker->pack));
    } else if (level_step(picker, input) != 0 && picker->pack.count > 0) {
        picker->level = wrap_int(picker->level + level_step(picker, input), picker->pack.count);
    } else if ((key != ' ' || *picker->filter) &&
               line_edit(picker->filter, sizeof picker->filter, FILTER_COLUMNS_MAX, input)) {
        apply_filter(picker);
    } else {
        const bool picked = list_input(&picker->list, input);
        load_chosen(picker);
        if (picked)
            pick(picker);
    }
    return REACT_REDRAW;
}

static void label(const void *context, int index, char *text, size_t size)
{
    const Picker *const picker = context;
    const int row = picker->rows[index];
    if (row < 0) {
        snprintf(text, size, "%s", row == ROW_NEW_PACK ? "+ New pack" : "← Back");
        return;
    }
    static const char *const MARKS[] = {
        [PACK_UNPLAYED] = "", [PACK_PLAYED] = "☆ ", [PACK_FINISHED] = "★ "};
    const PackMark mark = picker->use->shows_progress
                              ? progress_of_source(&picker->screen.app->progress,
                                                   catalog_source(&picker->catalog, row))
                              : PACK_UNPLAYED;
    snprintf(text, size, "%s%s", MARKS[mark], picker->catalog.entries[row].name);
}

static bool lacks_lbreakout(const Catalog *catalog)
{
    for (int i = 0; i < catalog->count; i++)
        if (catalog->entries[i].origin == ORIGIN_LBREAKOUT)
            return false;
    return true;
}

static void arrange(Screen *screen, const Canvas *canvas)
{
    Picker *const picker = (Picker *)screen;
    /* A small window is all needed for the preview. */
    picker->panel = panel_with_heading(canvas, max_int(canvas->columns * 3 / 4, 70),
                                       max_int(canvas->rows * 3 / 5, 20));
    const Area area = picker->panel.inside;
    const bool suggests =
        lacks_lbreakout(&picker->catalog) && screen->app->policy.may_install_packs;
    picker->note_rows = suggests ? panel_paragraph(NULL, area, MORE_LEVELS, PEN_FAINT) : 0;
    const int rows = area.rows - picker->note_rows;
    const int list_columns = clamp_int(area.columns / 5 + 3, 11, FILTER_COLUMNS_MAX);
    list_arrange(&picker->list, (Area){area.column, area.row + 1, list_columns, rows - 1}, 1);
    picker->preview =
        (Area){area.column + list_columns + 1, area.row, area.columns - list_columns - 1, rows};
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const Picker *const picker = (const Picker *)screen;
    const Area area = picker->panel.inside;
    backdrop_begin_frame(screen->app, canvas);
    panel_paint(canvas, picker->panel, picker->use->heading, HUE_YELLOW);
    canvas_text_centred(canvas, area_rect(area), area.row + area.rows,
                        " Type to find · ← → level · Enter ", PEN_FAINT);
    panel_paragraph(canvas, area_below(area, area.rows - picker->note_rows), MORE_LEVELS,
                    PEN_FAINT);

    char *const filter = text_format(*picker->filter ? " %s_" : " Find: _%s", picker->filter);
    panel_row(canvas, picker->list.area, -1, filter, (Pen){COLOUR_ACCENT, COLOUR_SHADOW});
    free(filter);
    list_paint(&picker->list, canvas, label, picker);
    if (picker->pack.count == 0)
        panel_paragraph(canvas, picker->preview, picker->error.message, PEN_WARNING);
    else
        pack_preview_paint(&picker->pack, picker->level,
                           offers_map(picker) ? &screen->app->progress : NULL, canvas,
                           picker->preview);
}

/* Whatever can make a new pack may have changed one too. */
static void reveal(Screen *screen)
{
    const Picker *const picker = (const Picker *)screen;
    if (!picker->rows || picker->use->take_new_name)
        scan(screen);
}

static void close_picker(Screen *screen)
{
    Picker *const picker = (Picker *)screen;
    free_catalog(picker);
    pack_free(&picker->pack);
    free(picker->rows);
}

void picker_open(App *app, const PickerUse *use)
{
    static const ScreenType PICKER = {.size = sizeof(Picker),
                                      .input = take_input,
                                      .arrange = arrange,
                                      .paint = paint,
                                      .reveal = reveal,
                                      .close = close_picker};
    Picker *const picker = app_open_screen(app, &PICKER);
    picker->use = use;
}
