#include "together/waiting_room.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "play/backdrop.h"
#include "play/help.h"
#include "store/duels.h"
#include "together/contest_screen.h"
#include "ui/dialog.h"
#include "ui/name_prompt.h"
#include "ui/player.h"

enum { COLUMNS = 36, STATUS_ROWS = 3, STATUS_BYTES = 1200 };
enum {
    DO_PRACTISE = 1 /* plus a strength */,
    DO_SHARE = DO_PRACTISE + DIFFICULTY_COUNT,
    DO_ROOM,
    DO_NAME,
    DO_HELP,
    DO_LEAVE
};

typedef struct {
    Screen screen;
    const GameEntry *entry;
    char room[256];
    Queue queue;
    double next_poll;
    char status[STATUS_BYTES];
    char note[32]; /* for a game of practice */
    char record[DUEL_RECORD_BYTES];
    Menu menu;
    Panel panel;
} WaitingRoom;

Venue waiting_room_venue(const GameEntry *entry, const char *room)
{
    return (Venue){.game = entry->name,
                   .room = queue_room_named(room),
                   .seats_max = entry->rivalry.seats_max,
                   .gathering_seconds = entry->rivalry.gathering_seconds};
}

static double seconds_to_start(const WaitingRoom *self)
{
    return fmax(ceil(self->queue.starts - self->screen.app->now), 1);
}

static void write_status(const WaitingRoom *self, FILE *out)
{
    const App *const app = self->screen.app;
    const Waiters *const waiters = &self->queue.waiters;
    if (!queue_is_joined(&self->queue)) {
        fprintf(out, "Nobody can meet you: %s",
                lobby_is_open(&app->lobby) ? "the lobby cannot be written to"
                                           : app->lobby.trouble.message);
    } else if (!isinf(self->queue.starts)) {
        fprintf(out, "Off in %.0f:", seconds_to_start(self));
        for (int i = 0; i < min_int(waiters->count, SEATS_MAX); i++)
            fprintf(out, "%s %s", i > 0 ? "," : "", waiters->list[i].player.name);
    } else {
        fprintf(out, "Waiting for a rival%s%s\n", *self->room ? " in " : "", self->room);
        if (waiters->foreign_count > 0)
            fputs("Someone waits with another version.", out);
        else if (*self->record)
            fputs(self->record, out);
        else if (!app->lobby.is_shared)
            fputs("Only your terminals can meet you.", out);
    }
}

static void refresh_status(WaitingRoom *self)
{
    App *const app = self->screen.app;
    char status[STATUS_BYTES] = "";
    FILE *const out = fmemopen(status, sizeof status - 1, "w");
    write_status(self, out);
    fclose(out);
    app->wants_redraw |= strcmp(status, self->status) != 0;
    memcpy(self->status, status, sizeof status);

    if (!queue_is_joined(&self->queue))
        *self->note = '\0';
    else if (isinf(self->queue.starts))
        snprintf(self->note, sizeof self->note, "waiting for a rival");
    else
        snprintf(self->note, sizeof self->note, "rivals here: off in %.0f", seconds_to_start(self));
}

static void build_menu(WaitingRoom *self)
{
    const int chosen = self->menu.list.chosen;
    char label[MENU_LABEL_BYTES + sizeof self->room];
    Menu *const menu = &self->menu;
    *menu = (Menu){.list.chosen = chosen};
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        snprintf(label, sizeof label, "Practise: %s autopilot", DIFFICULTY_NAMES[i]);
        menu_add(menu, label, DO_PRACTISE + i, 0);
    }
    menu_add(menu, "Two players at this terminal", DO_SHARE, '2');
    snprintf(label, sizeof label, "Room: %s", *self->room ? self->room : "none, so anyone");
    menu_add(menu, label, DO_ROOM, 0);
    snprintf(label, sizeof label, "Name: %s", player_name(self->screen.app));
    menu_add(menu, label, DO_NAME, 0);
    menu_add(menu, "← Back", DO_LEAVE, INPUT_ESCAPE);
    menu_add(menu, NULL, DO_LEAVE, menu_key_of(CONTROL_QUIT));
    menu_add(menu, NULL, DO_HELP, menu_key_of(CONTROL_HELP));
}

static void practise(WaitingRoom *self, Difficulty strength)
{
    contest_screen_open_here(self->screen.app, self->entry, 1, strength,
                             (ContestHost){.note = self->note});
}

static void take_room(void *owner, int id, const char *typed)
{
    WaitingRoom *const self = owner;
    if (id == DIALOG_YES)
        snprintf(self->room, sizeof self->room, "%s", typed);
}

static void take_name(void *owner)
{
    build_menu(owner);
}

static Reaction take_input(Screen *screen, const Input *input)
{
    WaitingRoom *const self = (WaitingRoom *)screen;
    App *const app = screen->app;
    const int id = menu_input(&self->menu, input);
    /* Being revealed joins the queue again, with what has changed. */
    if (id == DO_SHARE || id == DO_ROOM || id == DO_NAME)
        queue_leave(&self->queue);
    switch (id) {
    case MENU_NOTHING: break;
    case DO_SHARE:
        contest_screen_open_here(app, self->entry, 2, DIFFICULTY_NORMAL, (ContestHost){0});
        break;
    case DO_ROOM:
        dialog_prompt(app, "Room", "Meet only those who type this word. With none, meet anyone.",
                      "", ROOM_COLUMNS_MAX, take_room, self);
        break;
    case DO_NAME:
        name_prompt_open(app, "Name", "What rivals and watchers see:", take_name, self);
        break;
    case DO_HELP: help_open(app, self->entry); break;
    case DO_LEAVE: screen_close(screen); break;
    default: practise(self, (Difficulty)(id - DO_PRACTISE));
    }
    return REACT_REDRAW;
}

static void leave(void *owner)
{
    screen_close(owner);
}

static double tend(Screen *screen)
{
    WaitingRoom *const self = (WaitingRoom *)screen;
    App *const app = screen->app;
    /* A player who cannot see lets their ticket go stale, and nobody is paired with them. */
    if (!queue_is_joined(&self->queue) || app->too_small || app->terminal.is_stalled)
        return HUGE_VAL;
    if (app->now < self->next_poll)
        return self->next_poll;
    self->next_poll = app->now + QUEUE_POLL_SECONDS;

    Lineup lineup;
    Broadcast broadcast;
    if (!queue_poll(&self->queue, app->now, app_new_setup(app).seed, &lineup, &broadcast)) {
        refresh_status(self);
        return self->next_poll;
    }
    screen_close_above(screen);
    contest_screen_join(app, self->entry, &lineup, &broadcast,
                        (ContestHost){.leave = leave, .owner = self});
    sound_call(&app->sound, app->now);
    app->wants_redraw = true;
    return HUGE_VAL;
}

static void load_record(WaitingRoom *self)
{
    const App *const app = self->screen.app;
    DuelRecord record = {0};
    Error reported_on_playing;
    if (self->entry->rivalry.seats_max == 2 && app->policy.knows_player &&
        duels_load(&app->directories, &record, &reported_on_playing) &&
        record.won + record.lost > 0)
        duels_describe(record, self->record);
}

static void reveal(Screen *screen)
{
    WaitingRoom *const self = (WaitingRoom *)screen;
    App *const app = screen->app;
    if (!queue_is_joined(&self->queue)) {
        player_refresh_name(app);
        const Venue venue = waiting_room_venue(self->entry, self->room);
        const Player player = player_in_lobby(app);
        queue_leave(&self->queue);
        queue_join(&self->queue, &app->lobby, &venue, &player, app->now);
    }
    load_record(self);
    build_menu(self);
    refresh_status(self);
}

static void arrange(Screen *screen, const Canvas *canvas)
{
    WaitingRoom *const self = (WaitingRoom *)screen;
    self->panel = list_arrange_panel(&self->menu.list, canvas, COLUMNS, STATUS_ROWS, 0);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const WaitingRoom *const self = (const WaitingRoom *)screen;
    backdrop_begin_frame(screen->app, canvas);
    if (!screen_is_top(screen))
        return;
    panel_paint(canvas, self->panel, self->entry->title, HUE_ORANGE);
    panel_paragraph(canvas, area_top(self->panel.inside, STATUS_ROWS), self->status, PEN_HEADING);
    menu_paint(&self->menu, canvas);
}

static void close_room(Screen *screen)
{
    queue_leave(&((WaitingRoom *)screen)->queue);
}

void waiting_room_open(App *app, const GameEntry *entry, const char *room)
{
    static const ScreenType WAITING_ROOM = {.size = sizeof(WaitingRoom),
                                            .input = take_input,
                                            .arrange = arrange,
                                            .paint = paint,
                                            .tend = tend,
                                            .reveal = reveal,
                                            .close = close_room};
    WaitingRoom *const self = app_open_screen(app, &WAITING_ROOM);
    self->entry = entry;
    snprintf(self->room, sizeof self->room, "%s", room);
    const Difficulty strength = (Difficulty)app->settings.values[SETTING_DIFFICULTY];
    self->menu.list.chosen = (int)strength;
    if (app->options.autoplay) {
        reveal(&self->screen);
        practise(self, strength);
    }
}
