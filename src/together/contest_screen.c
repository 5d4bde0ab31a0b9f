#include "together/contest_screen.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "play/controls.h"
#include "play/help.h"
#include "together/contest_ending.h"
#include "together/contest_view.h"
#include "ui/keys.h"

enum {
    PEOPLE_MAX = 2,
    LINGERING_TICKS = TICKS_PER_SECOND, /* on a player who is out, before following another */
    RESUMING_TICKS = TICKS_PER_SECOND,
};

typedef struct {
    Screen screen;
    ContestHost host;
    Contest contest;
    int people;          /* at this terminal */
    Difficulty strength; /* of the autopilots here */
    bool is_watched;     /* it is another process's */
    Controls controls[PEOPLE_MAX];
    Panes *panes;
    ContestEnding ending;
    bool has_ended;
    int out_ticks;     /* of the followed seat */
    int stalled_ticks; /* of the link */
    int resuming_ticks;
} ContestScreen;

static bool can_pause(const ContestScreen *self)
{
    return !contest_is_timed(&self->contest) && !self->is_watched;
}

static void get_ready(ContestScreen *self)
{
    contest_ending_reset(&self->ending);
    self->has_ended = false;
    self->stalled_ticks = 0;
    for (int i = 0; i < PEOPLE_MAX; i++)
        self->controls[i] = controls_new(self->contest.entry->game);
}

static void take_sequel(void *owner, Sequel sequel)
{
    ContestScreen *const self = owner;
    Contest *const contest = &self->contest;
    if (sequel == SEQUEL_AGAIN)
        contest_start_here(contest, contest->app, contest->entry, self->people, self->strength);
    if (sequel == SEQUEL_AGAIN || sequel == SEQUEL_REMATCH)
        get_ready(self);
    else if (sequel == SEQUEL_QUIT)
        screen_close_all(self->screen.stack);
    else if (sequel != SEQUEL_RESUME)
        screen_close(&self->screen);
    if (sequel == SEQUEL_MENU && self->host.leave)
        self->host.leave(self->host.owner);
}

static void take_menu_item(void *owner, int id, const char *typed)
{
    (void)typed;
    take_sequel(owner, (Sequel)id);
}

static void open_menu(ContestScreen *self)
{
    App *const app = self->screen.app;
    const Contest *const contest = &self->contest;
    const bool forfeits =
        !can_pause(self) && contest->verdict.kind == VERDICT_OPEN &&
        !contest->cards[contest->own].has_left &&
        (contest_is_in_round(contest, contest->own) || contest->entry->rivalry.rounds_to_win > 1);
    Dialog *const dialog =
        dialog_open(app, can_pause(self) ? "PAUSED" : "The game goes on", "", take_menu_item, self);
    dialog->has_banner = can_pause(self);
    dialog->banner_hue = HUE_CYAN;
    menu_add(&dialog->menu, "Resume", SEQUEL_RESUME, menu_key_of(CONTROL_PAUSE));
    menu_add(&dialog->menu, NULL, SEQUEL_RESUME, INPUT_ESCAPE);
    menu_add(&dialog->menu, forfeits ? "Give up" : "Menu", SEQUEL_MENU, 'm');
    menu_add(&dialog->menu, forfeits ? "Give up and quit" : "Quit", SEQUEL_QUIT,
             menu_key_of(CONTROL_QUIT));
}

/* With two at one terminal, the second has the arrows and the mouse. */
static int person_of(const ContestScreen *self, const Input *input)
{
    const bool is_arrow = input->key >= INPUT_UP && input->key <= INPUT_LEFT;
    return self->people == 2 && (is_arrow || input_is_mouse(input));
}

static Reaction steer(ContestScreen *self, const Input *input)
{
    Contest *const contest = &self->contest;
    const int person = person_of(self, input);
    const int seat = contest->own + person;
    if (contest->own == NOBODY || contest->seats[seat].driver != DRIVER_PERSON)
        return REACT_NOT;
    const Viewport view = contest_view_of(contest, self->panes, seat);
    controls_set_mode(&self->controls[person], controls_mode_for(contest->app));
    return controls_input(&self->controls[person], input, &view) ? REACT_TICK_NOW : REACT_NOT;
}

static bool may_follow_others(const ContestScreen *self)
{
    const Contest *const contest = &self->contest;
    return !contest_is_side_by_side(contest) &&
           (contest->own == NOBODY || !contest_is_in_round(contest, contest->own));
}

static Reaction take_input(Screen *screen, const Input *input)
{
    ContestScreen *const self = (ContestScreen *)screen;
    Contest *const contest = &self->contest;
    const bool wants_menu = keys_leave(input) || input_control(input) == CONTROL_PAUSE ||
                            input_key(input) == INPUT_ENTER ||
                            (input->kind == INPUT_MOUSE_PRESSED && input->row == 0);
    if (input->kind == INPUT_FOCUS_LOST)
        for (int i = 0; i < PEOPLE_MAX; i++)
            controls_release(&self->controls[i]);

    if (wants_menu && contest->own == NOBODY)
        screen_close(screen);
    else if (wants_menu || (input->kind == INPUT_FOCUS_LOST && can_pause(self) && self->people > 0))
        open_menu(self);
    else if (input_control(input) == CONTROL_HELP)
        help_open(screen->app, contest->entry);
    else if (may_follow_others(self) && keys_horizontal(input) != 0)
        contest->followed = contest_next_in_round(contest, keys_horizontal(input));
    else
        return steer(self, input);
    return REACT_REDRAW;
}

static bool is_moving(const Screen *screen)
{
    const ContestScreen *const self = (const ContestScreen *)screen;
    return !self->has_ended && (screen_is_top(screen) || !can_pause(self));
}

static void follow_the_living(ContestScreen *self)
{
    Contest *const contest = &self->contest;
    self->out_ticks = contest_is_in_round(contest, contest->followed) ? 0 : self->out_ticks + 1;
    /* The other person at this terminal cannot wait. */
    if (may_follow_others(self) && self->out_ticks > (self->people == 2 ? 0 : LINGERING_TICKS))
        contest->followed = contest_next_in_round(contest, 1);
}

static void tick(Screen *screen, double time)
{
    ContestScreen *const self = (ContestScreen *)screen;
    Contest *const contest = &self->contest;
    const App *const app = screen->app;
    Command commands[SEATS_MAX] = {0};
    for (int i = 0; i < self->people; i++) {
        const Viewport view = contest_view_of(contest, self->panes, contest->own + i);
        commands[contest->own + i] = controls_tick(&self->controls[i], time, &view);
        commands[contest->own + i].lag_ticks = app->terminal.lag_ticks;
    }
    if (self->resuming_ticks > 0) {
        self->resuming_ticks--;
        return;
    }
    self->stalled_ticks = app->terminal.is_stalled ? self->stalled_ticks + 1 : 0;
    if (self->stalled_ticks == GONE_TICKS && contest_is_timed(contest) && self->people > 0)
        contest_give_up(contest);
    contest_tick(contest, time, commands);
    follow_the_living(self);

    if (!contest_is_over(contest))
        return;
    self->has_ended = true;
    screen_close_above(screen);
    if (self->is_watched)
        self->host.end(self->host.owner);
    else
        contest_ending_open(&self->ending);
}

static void arrange(Screen *screen, const Canvas *canvas)
{
    ContestScreen *const self = (ContestScreen *)screen;
    contest_view_arrange(&self->contest, self->panes, canvas);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const ContestScreen *const self = (const ContestScreen *)screen;
    const Contest *const contest = &self->contest;
    char note[2 * SEAT_NAME_BYTES];
    if (may_follow_others(self) && contest->followed != contest->own)
        snprintf(note, sizeof note, "%s◂ %s ▸",
                 contest->own == NOBODY ? "" : "out: ", contest->seats[contest->followed].name);
    else
        snprintf(note, sizeof note, "%s", self->host.note ? self->host.note : "");
    contest_view_paint(contest, self->panes, note, canvas);
    if (!is_moving(screen) && !screen_is_top(screen))
        panel_veil(canvas, rect_of_cells(0, 1, canvas->columns, canvas->rows));
    else if (self->resuming_ticks > 0)
        panel_caption(canvas, canvas_bounds(canvas), canvas->rows * 3 / 4, "READY", PEN_HEADING);
    else if (screen_is_top(screen))
        contest_view_paint_captions(contest, self->panes, canvas);
}

static double tend(Screen *screen)
{
    ContestScreen *const self = (ContestScreen *)screen;
    contest_send(&self->contest);
    return contest_ending_tend(&self->ending);
}

static void interrupt(Screen *screen)
{
    ContestScreen *const self = (ContestScreen *)screen;
    if (can_pause(self) && self->people > 0)
        open_menu(self);
}

static void reveal(Screen *screen)
{
    ContestScreen *const self = (ContestScreen *)screen;
    for (int i = 0; i < PEOPLE_MAX; i++)
        controls_release(&self->controls[i]);
    self->resuming_ticks =
        can_pause(self) && self->contest.clock > READY_TICKS ? RESUMING_TICKS : 0;
}

static void close_contest(Screen *screen)
{
    ContestScreen *const self = (ContestScreen *)screen;
    contest_ending_record(&self->ending);
    contest_ending_reset(&self->ending);
    contest_free(&self->contest);
    panes_free(self->panes);
    free(self->panes);
}

static ContestScreen *open_screen(App *app, const GameEntry *entry, int people, ContestHost host)
{
    static const ScreenType CONTEST = {.size = sizeof(ContestScreen),
                                       .input = take_input,
                                       .arrange = arrange,
                                       .paint = paint,
                                       .is_moving = is_moving,
                                       .tick = tick,
                                       .tend = tend,
                                       .interrupt = interrupt,
                                       .stall = interrupt,
                                       .reveal = reveal,
                                       .close = close_contest};
    ContestScreen *const self = app_open_screen(app, &CONTEST);
    self->host = host;
    self->people = people;
    self->panes = memory_zeroed(1, sizeof(Panes));
    self->contest.app = app;
    self->contest.entry = entry;
    self->ending = (ContestEnding){.contest = &self->contest, .take = take_sequel, .owner = self};
    get_ready(self);
    return self;
}

void contest_screen_open_here(App *app, const GameEntry *entry, int people, Difficulty strength,
                              ContestHost host)
{
    ContestScreen *const self = open_screen(app, entry, people, host);
    self->strength = strength;
    contest_start_here(&self->contest, app, entry, people, strength);
}

void contest_screen_join(App *app, const GameEntry *entry, const Lineup *lineup,
                         const Broadcast *broadcast, ContestHost host)
{
    contest_join(&open_screen(app, entry, 1, host)->contest, app, entry, lineup, broadcast);
}

bool contest_screen_watch(App *app, const GameEntry *entry, const Lineup *lineup, ContestHost host)
{
    ContestScreen *const self = open_screen(app, entry, 0, host);
    self->is_watched = true;
    if (!contest_watch(&self->contest, app, entry, lineup))
        screen_close(&self->screen);
    return !self->screen.is_closing;
}
