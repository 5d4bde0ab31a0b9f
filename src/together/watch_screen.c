#include "together/watch_screen.h"

#include <math.h>
#include <stdio.h>

#include "lobby/programme.h"
#include "play/backdrop.h"
#include "together/contest_screen.h"
#include "together/replay_screen.h"
#include "ui/keys.h"
#include "ui/list.h"

enum { COLUMNS = 44, HEAD_ROWS = 2, TITLE_COLUMNS = 10 };
static const double SEQUEL_POLL_SECONDS = 0.25;

typedef struct {
    Screen screen;
    char wanted[SEAT_NAME_BYTES]; /* a name, until that player is found */
    Programme programme;
    double next_look;
    List list; /* the programme, and then the autopilot's games */
    Panel panel;

    StreamId watched;
    bool has_ended; /* that stream's game, whose last picture still shows */
    char news[SEAT_NAME_BYTES + 32];
    char watched_name[SEAT_NAME_BYTES];
} WatchScreen;

/* The autopilot plays each game that has rivals. NULL past the last. */
static const GameEntry *autopilot_game(int index)
{
    for (int i = 0; i < GAME_COUNT; i++)
        if (game_has_rivals(&GAME_LIST[i]) && index-- == 0)
            return &GAME_LIST[i];
    return NULL;
}

static void note_end(void *owner)
{
    WatchScreen *const self = owner;
    self->has_ended = true;
    self->next_look = 0;
}

static bool open_viewer(WatchScreen *self, StreamId stream)
{
    App *const app = self->screen.app;
    Feed feed = feed_open(&app->lobby, stream);
    const Lineup *const lineup = &feed.head.lineup;
    const GameEntry *const entry = game_list_find(lineup->game);
    snprintf(self->watched_name, sizeof self->watched_name, "%s", feed.head.player.name);
    if (entry && !game_has_rivals(entry))
        return replay_screen_open(app, &feed, note_end, self);
    feed_close(&feed);
    return entry && feed.head.state == HEAD_COMPLETE &&
           contest_screen_watch(app, entry, lineup,
                                (ContestHost){.end = note_end, .owner = self, .note = "watching"});
}

static void watch(WatchScreen *self, StreamId stream)
{
    screen_close_above(&self->screen);
    self->watched = stream;
    self->has_ended = false;
    *self->wanted = '\0';
    snprintf(self->news, sizeof self->news, "%s",
             open_viewer(self, stream) ? "" : "That game is over");
    self->screen.app->wants_redraw = true;
}

static void read_programme(WatchScreen *self)
{
    App *const app = self->screen.app;
    const int old_count = self->programme.count;
    const int old_chosen = self->list.chosen;
    const StreamId chosen =
        old_chosen < old_count ? self->programme.list[old_chosen].stream : NO_STREAM;
    programme_free(&self->programme);
    self->programme = programme_read(&app->lobby, *self->wanted ? self->wanted : NULL);

    const int count = self->programme.count;
    for (self->list.count = count; autopilot_game(self->list.count - count);)
        self->list.count++;
    /* The choice stays on its player as others come and go. */
    self->list.chosen =
        old_count > 0 && old_chosen >= old_count ? old_chosen - old_count + count : 0;
    for (int i = 0; i < count; i++)
        if (lobby_process_of(self->programme.list[i].stream) == lobby_process_of(chosen))
            self->list.chosen = i;
    self->next_look = app->now + lobby_seconds_between_looks(count);
    app->wants_redraw = true;
    if (*self->wanted && count > 0)
        watch(self, self->programme.list[0].stream);
}

static void look_for_sequel(WatchScreen *self)
{
    App *const app = self->screen.app;
    const StreamId sequel = programme_sequel(&app->lobby, self->watched);
    self->next_look = app->now + SEQUEL_POLL_SECONDS;
    if (sequel != NO_STREAM) {
        watch(self, sequel);
    } else if (!lobby_has_writer_of(&app->lobby, self->watched)) {
        snprintf(self->news, sizeof self->news, "%s has left", self->watched_name);
        screen_close_above(&self->screen);
        app->wants_redraw = true;
    }
}

static double tend(Screen *screen)
{
    WatchScreen *const self = (WatchScreen *)screen;
    if (!screen_is_top(screen) && !self->has_ended)
        return HUGE_VAL;
    if (screen->app->now >= self->next_look && self->has_ended)
        look_for_sequel(self);
    else if (screen->app->now >= self->next_look)
        read_programme(self);
    return self->next_look;
}

static void reveal(Screen *screen)
{
    WatchScreen *const self = (WatchScreen *)screen;
    self->has_ended = false;
    read_programme(self);
}

static Reaction take_input(Screen *screen, const Input *input)
{
    WatchScreen *const self = (WatchScreen *)screen;
    if (keys_leave(input) || input_key(input) == INPUT_LEFT) {
        screen_close(screen);
    } else if (list_input(&self->list, input)) {
        const int index = self->list.chosen - self->programme.count;
        if (index >= 0) {
            contest_screen_open_here(screen->app, autopilot_game(index), 0, DIFFICULTY_HARD,
                                     (ContestHost){.note = "autopilots"});
        } else {
            /* A player alone may have gone on to another level since the list was made. */
            const StreamId listed = self->programme.list[self->list.chosen].stream;
            const StreamId sequel = programme_sequel(&screen->app->lobby, listed);
            watch(self, sequel != NO_STREAM ? sequel : listed);
        }
    }
    return REACT_REDRAW;
}

static void label(const void *context, int index, char *text, size_t size)
{
    const Programme *const programme = context;
    if (index >= programme->count) {
        snprintf(text, size, "%-*sthe autopilots", TITLE_COLUMNS,
                 autopilot_game(index - programme->count)->title);
        return;
    }
    const Lineup *const lineup = &programme->list[index].lineup;
    const GameEntry *const entry = game_list_find(lineup->game);
    text[size - 1] = '\0';
    FILE *const out = fmemopen(text, size - 1, "w");
    fprintf(out, "%-*s", TITLE_COLUMNS, entry ? entry->title : "?");
    for (int i = 0; i < lineup->seat_count; i++)
        fprintf(out, "%s%s",
                i == 0                    ? ""
                : lineup->seat_count == 2 ? " against "
                                          : ", ",
                lineup->players[i].name);
    if (lineup->level_count > 0)
        fprintf(out, ", level %d", lineup->setup.level + 1);
    fclose(out);
}

static void arrange(Screen *screen, const Canvas *canvas)
{
    WatchScreen *const self = (WatchScreen *)screen;
    self->panel = list_arrange_panel(&self->list, canvas, COLUMNS, HEAD_ROWS, 0);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const WatchScreen *const self = (const WatchScreen *)screen;
    const Programme *const programme = &self->programme;
    char text[sizeof self->news];
    if (*self->wanted)
        snprintf(text, sizeof text, "Waiting for %s to play…", self->wanted);
    else if (*self->news)
        snprintf(text, sizeof text, "%s", self->news);
    else if (programme->foreign_count > 0)
        snprintf(text, sizeof text, "%d more with another version", programme->foreign_count);
    else
        snprintf(text, sizeof text,
                 programme->count > 0 ? "Choose a game" : "Nobody else is playing");
    backdrop_begin_frame(screen->app, canvas);
    panel_paint(canvas, self->panel, "WATCH", HUE_CYAN);
    panel_paragraph(canvas, area_top(self->panel.inside, HEAD_ROWS), text, PEN_HEADING);
    list_paint(&self->list, canvas, label, programme);
}

static void close_watch(Screen *screen)
{
    programme_free(&((WatchScreen *)screen)->programme);
}

void watch_screen_open(App *app, const char *name)
{
    static const ScreenType WATCH = {.size = sizeof(WatchScreen),
                                     .input = take_input,
                                     .arrange = arrange,
                                     .paint = paint,
                                     .tend = tend,
                                     .reveal = reveal,
                                     .close = close_watch};
    WatchScreen *const self = app_open_screen(app, &WATCH);
    snprintf(self->wanted, sizeof self->wanted, "%s", name);
}
