#include "editor/shape_screen.h"

#include <ctype.h>
#include <string.h>
#include <wctype.h>

#include "editor/shapes.h"
#include "scenes/brick_art.h"
#include "ui/dialog.h"

enum { BOARDS_MAX = 48, OWN_BOARD = 0, DO_DROP = DIALOG_OWN_IDS };
/* The cursor goes on past the board: up to the buttons, and down to the inks. */
enum { ROW_BUTTONS = -1, ROW_INKS = SHAPE_ROWS_MAX };
enum { INK_COUNT = 2 * BRICK_COLOUR_COUNT + 1 };
enum { DO_PREVIOUS, DO_NEXT, DO_MIRROR, DO_DONE, BUTTON_COUNT };
enum { BUTTON_COLUMNS = SHAPE_COLUMNS_MAX / BUTTON_COUNT, TITLED_ROWS = 20 };

typedef struct {
    Screen screen;
    ShapeTaker *take;
    void *owner;

    NamedBoard boards[BOARDS_MAX]; /* the author's own, and then the bundled ones */
    int board_count, shown;
    Board original;
    int column, row;
    int ink;
    bool mirror;

    Area area; /* of the board */
    int dot_columns, dot_rows;
} ShapeScreen;

/* The colours, their darker shades, and none. */
static char ink_letter(int ink)
{
    const char letter = BRICK_COLOUR_LETTERS[ink % BRICK_COLOUR_COUNT];
    return (char)(ink == INK_COUNT - 1 ? '.' : ink < BRICK_COLOUR_COUNT ? letter : tolower(letter));
}

/* Drawing on a bundled shape makes it the author's own. */
static void put_dot(ShapeScreen *self, char letter)
{
    Board *const own = &self->boards[OWN_BOARD].board;
    if (self->row == ROW_BUTTONS || self->row == ROW_INKS)
        return;
    if (self->shown != OWN_BOARD)
        *own = self->boards[self->shown].board;
    self->shown = OWN_BOARD;
    own->dots[self->row][self->column] = letter;
    const int image = own->mirror_sum - self->column;
    if (self->mirror && image >= 0 && image < SHAPE_COLUMNS_MAX)
        own->dots[self->row][image] = letter;
}

static void take_refusal_answer(void *owner, int id, const char *typed)
{
    (void)typed;
    if (id == DO_DROP)
        screen_close(owner);
}

static void leave(ShapeScreen *self)
{
    const Board *const board = &self->boards[self->shown].board;
    const Shape shape = shapes_from_board(board);
    Error error;
    if (memcmp(board->dots, self->original.dots, sizeof board->dots) == 0 ||
        self->take(self->owner, &shape, &error)) {
        screen_close(&self->screen);
        return;
    }
    Menu *const menu =
        &dialog_open(self->screen.app, "Not this shape", error.message, take_refusal_answer, self)
             ->menu;
    menu_add(menu, "Go on drawing", DIALOG_NO, INPUT_ESCAPE);
    menu_add(menu, "Drop this drawing", DO_DROP, 0);
}

static void press_button(ShapeScreen *self, int button)
{
    if (button == DO_DONE)
        leave(self);
    else if (button == DO_MIRROR)
        self->mirror = !self->mirror;
    else
        self->shown = wrap_int(self->shown + (button == DO_NEXT ? 1 : -1), self->board_count);
}

static void press(ShapeScreen *self)
{
    if (self->row == ROW_BUTTONS)
        press_button(self, self->column / BUTTON_COLUMNS);
    else if (self->row == ROW_INKS)
        self->ink = min_int(self->column, INK_COUNT - 1);
    else
        put_dot(self, ink_letter(self->ink));
}

static Area area_of(const ShapeScreen *self, int column, int row)
{
    const bool is_on_board = row != ROW_BUTTONS && row != ROW_INKS;
    const int gap = self->area.row > 1; /* round the board, where there is room */
    return (Area){self->area.column + column * self->dot_columns,
                  row == ROW_BUTTONS
                      ? self->area.row - 1 - gap
                      : self->area.row + row * self->dot_rows + (is_on_board ? 0 : gap),
                  self->dot_columns, is_on_board ? self->dot_rows : 1};
}

static void take_mouse(ShapeScreen *self, const Input *input)
{
    for (int row = ROW_BUTTONS; row <= ROW_INKS; row++)
        for (int column = 0; column < SHAPE_COLUMNS_MAX; column++) {
            if (input->button == BUTTON_NONE || input->kind == INPUT_MOUSE_RELEASED ||
                !area_holds(area_of(self, column, row), input->column, input->row))
                continue;
            self->column = column;
            self->row = row;
            if (input->kind == INPUT_MOUSE_PRESSED && input->button == BUTTON_LEFT)
                press(self);
            else
                put_dot(self, ink_letter(input->button == BUTTON_LEFT ? self->ink : INK_COUNT - 1));
        }
}

static void step(ShapeScreen *self, int across, int down)
{
    const int stride = self->row == ROW_BUTTONS ? BUTTON_COLUMNS : 1;
    self->row = ROW_BUTTONS + wrap_int(self->row - ROW_BUTTONS + down, ROW_INKS - ROW_BUTTONS + 1);
    self->column = clamp_int(self->column + across * stride, 0,
                             (self->row == ROW_INKS ? INK_COUNT : SHAPE_COLUMNS_MAX) - 1);
}

static Reaction take_input(Screen *screen, const Input *input)
{
    ShapeScreen *const self = (ShapeScreen *)screen;
    const int key = input_key(input);
    if (input_is_mouse(input))
        take_mouse(self, input);
    else if (key == ' ' || (key == INPUT_ENTER && self->row == ROW_BUTTONS))
        press(self);
    else if (key == INPUT_ENTER || key == INPUT_ESCAPE || key == 'q')
        leave(self);
    else if (key == 'x' || key == INPUT_DELETE || key == INPUT_BACKSPACE)
        put_dot(self, '.');
    else if (key == 'c')
        self->ink = wrap_int(self->ink + (iswupper((wint_t)input->text) ? -1 : 1), INK_COUNT);
    else if (key == 'm' || key == ',' || key == '.')
        press_button(self, key == 'm' ? DO_MIRROR : key == '.' ? DO_NEXT : DO_PREVIOUS);
    else
        step(self, (key == INPUT_RIGHT) - (key == INPUT_LEFT),
             (key == INPUT_DOWN) - (key == INPUT_UP));
    return REACT_REDRAW;
}

static void arrange(Screen *screen, const Canvas *canvas)
{
    ShapeScreen *const self = (ShapeScreen *)screen;
    self->dot_rows = max_int(min_int((canvas->rows - 10) / SHAPE_ROWS_MAX,
                                     (canvas->columns - 8) / (2 * SHAPE_COLUMNS_MAX)),
                             1);
    self->dot_columns = canvas->columns >= 2 * SHAPE_COLUMNS_MAX + 4 ? 2 * self->dot_rows : 1;
    const int columns = self->dot_columns * SHAPE_COLUMNS_MAX;
    const int rows = self->dot_rows * SHAPE_ROWS_MAX;
    self->area = (Area){(canvas->columns - columns) / 2, (canvas->rows - rows) / 2, columns, rows};
}

/* Where colours cannot be told apart, a dot shows its letter. */
static void paint_dot(Canvas *canvas, Area area, char letter, wchar_t mark)
{
    const char *const found = strchr(BRICK_COLOUR_LETTERS, toupper(letter));
    const bool is_rich = canvas_is_rich(canvas);
    const Colour ground =
        found ? hue_shade(brick_art_hue((BrickColour)(found - BRICK_COLOUR_LETTERS)),
                          islower(letter) && is_rich ? SHADE_DARK : SHADE_BASE)
              : COLOUR_NIGHT;
    const Pen pen =
        found ? canvas_pen_on(canvas, ground) : (Pen){mark ? COLOUR_BALL : COLOUR_EDGE, ground};
    const wchar_t glyph = mark ? mark : found && is_rich ? L' ' : letter;
    for (int row = 0; row < area.rows; row++)
        panel_row(canvas, area, row, "", pen);
    canvas_put(canvas, area.column + (area.columns - 1) / 2, area.row + area.rows / 2, glyph, pen);
}

static void paint_buttons(const ShapeScreen *self, Canvas *canvas)
{
    const char *const labels[BUTTON_COUNT] = {"◂ Shape", "Shape ▸",
                                              self->mirror ? "▸Mirror" : "Mirror", "Done"};
    for (int i = 0; i < BUTTON_COUNT; i++) {
        Area area = area_of(self, i * BUTTON_COLUMNS, ROW_BUTTONS);
        area.columns = area.columns * BUTTON_COLUMNS - 1;
        const bool is_chosen = self->row == ROW_BUTTONS && self->column / BUTTON_COLUMNS == i;
        const Pen pen = is_chosen ? PEN_CHOSEN : (Pen){COLOUR_TEXT, COLOUR_NIGHT};
        panel_row(canvas, area, 0, "", pen);
        canvas_text_centred(canvas, area_rect(area), area.row, labels[i], pen);
    }
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const ShapeScreen *const self = (const ShapeScreen *)screen;
    const NamedBoard *const shown = &self->boards[self->shown];
    const Rect across = canvas_bounds(canvas);
    canvas_clear(canvas, COLOUR_PANEL);
    paint_buttons(self, canvas);
    for (int row = 0; row <= ROW_INKS; row++)
        for (int column = 0; column < (row == ROW_INKS ? INK_COUNT : SHAPE_COLUMNS_MAX); column++) {
            const bool has_cursor = row == self->row && column == self->column;
            const bool is_ink = row == ROW_INKS && column == self->ink;
            paint_dot(canvas, area_of(self, column, row),
                      (char)(row == ROW_INKS ? ink_letter(column) : shown->board.dots[row][column]),
                      has_cursor ? L'+'
                      : is_ink   ? L'▸'
                                 : 0);
        }
    if (canvas->rows >= TITLED_ROWS) {
        canvas_text_centred(canvas, across, self->area.row - 4, shown->name, PEN_HEADING);
        canvas_text_centred(canvas, across, area_of(self, 0, ROW_INKS).row + 2,
                            self->dot_columns > 1
                                ? "Space paint  X erase  C colour  M mirror  , . shapes  Enter done"
                                : "Space paint  X erase  Enter done",
                            PEN_FAINT);
    }
}

void shape_screen_open(App *app, const Shape *shape, ShapeTaker *take, void *owner)
{
    static const ScreenType SHAPE = {
        .size = sizeof(ShapeScreen), .input = take_input, .arrange = arrange, .paint = paint};
    ShapeScreen *const self = app_open_screen(app, &SHAPE);
    self->take = take;
    self->owner = owner;
    self->original = shapes_to_board(shape);
    self->boards[OWN_BOARD] = (NamedBoard){.name = "Your shape", .board = self->original};
    self->board_count =
        1 + shapes_find_bundled(&app->directories.packs, &self->boards[1], BOARDS_MAX - 1);
    self->column = SHAPE_COLUMNS_MAX / 2;
    self->row = SHAPE_ROWS_MAX / 2;
}
