/* The three ways in which a contest begins. contest.c plays it. */
#include "base/memory.h"
#include "together/contest.h"
#include "ui/player.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static const struct {
    double clumsiness;
    const char *names[4];
} AUTOPILOTS[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {1, {"Chick", "Dodo", "Kiwi", "Emu"}},
    [DIFFICULTY_NORMAL] = {0.62, {"Robin", "Wren", "Finch", "Lark"}},
    [DIFFICULTY_HARD] = {0.35, {"Falcon", "Swift", "Kite", "Osprey"}},
};

double contest_clumsiness(Difficulty strength)
{
    return AUTOPILOTS[strength].clumsiness;
}

void contest_free(Contest *contest)
{
    for (int i = 0; i < contest->lineup.seat_count; i++) {
        broadcast_close(&contest->seats[i].broadcast);
        feed_close(&contest->seats[i].feed);
        match_free(&contest->seats[i].match);
    }
}

static void name_seat(Contest *contest, int index)
{
    const Player *const players = contest->lineup.players;
    int namesakes = 0;
    for (int i = 0; i < index; i++)
        namesakes += strcmp(players[i].name, players[index].name) == 0;
    Seat *const seat = &contest->seats[index];
    char number[16] = "";
    if (namesakes > 0)
        snprintf(number, sizeof number, " %d", namesakes + 1);
    /* Nobody chose to meet an autopilot in a queue, so there it says what it is. */
    snprintf(seat->name, sizeof seat->name, "%.*s%s%s", SEAT_NAME_BYTES, players[index].name,
             number, players[index].is_autopilot && contest_is_timed(contest) ? " (auto)" : "");
}

/* Every seat is left to be driven by a feed. */
static void seat_all(Contest *contest, App *app, const GameEntry *entry, const Lineup *lineup)
{
    contest_free(contest);
    contest->app = app;
    contest->entry = entry;
    contest->lineup = *lineup;
    contest->own = NOBODY;
    contest->followed = contest->clock = contest->verdict_clock = 0;
    contest->verdict = (Verdict){0};
    for (int i = 0; i < lineup->seat_count; i++) {
        contest->seats[i] = (Seat){0};
        contest->cards[i] = (Card){0};
        name_seat(contest, i);
        match_start(&contest->seats[i].match, entry, &(GameSetup){.seed = lineup->setup.seed});
    }
}

static void drive_here(Contest *contest, int index, const Broadcast *broadcast, Difficulty strength)
{
    Seat *const seat = &contest->seats[index];
    seat->driver = contest->lineup.players[index].is_autopilot ? DRIVER_AUTOPILOT : DRIVER_PERSON;
    seat->broadcast = *broadcast;
    seat->match.pilot = seat->first_pilot =
        (Pilot){.clumsiness = contest_clumsiness(strength),
                .luck = {contest->lineup.setup.seed + (uint64_t)index + 1}};
}

static Player player_here(const App *app, int seat, int people, Difficulty strength)
{
    if (seat == 0 && people == 1)
        return player_in_lobby(app);
    Player player = {.is_autopilot = seat >= people || app->options.autoplay};
    snprintf(player.name, sizeof player.name, "%s",
             seat >= people ? AUTOPILOTS[strength].names[seat - people]
             : seat == 0    ? "Letters"
                            : "Arrows");
    return player;
}

void contest_start_here(Contest *contest, App *app, const GameEntry *entry, int people,
                        Difficulty strength)
{
    assert(entry->rivalry.practice_seats <= COUNT_OF(AUTOPILOTS[0].names));
    Lineup lineup = {.setup.seed = app_new_setup(app).seed,
                     .seat_count = people == 2 ? people : entry->rivalry.practice_seats};
    snprintf(lineup.game, sizeof lineup.game, "%s", entry->name);
    Broadcast broadcasts[SEATS_MAX];
    for (int i = 0; i < lineup.seat_count; i++) {
        lineup.players[i] = player_here(app, i, people, strength);
        broadcasts[i] = broadcast_open(&app->lobby, &lineup.players[i]);
        lineup.streams[i] = broadcasts[i].stream;
    }
    for (int i = 0; i < lineup.seat_count; i++)
        broadcast_begin(&broadcasts[i], &lineup, "", "");

    seat_all(contest, app, entry, &lineup);
    for (int i = 0; i < lineup.seat_count; i++)
        drive_here(contest, i, &broadcasts[i], strength);
    contest->own = people > 0 ? 0 : NOBODY;
}

void contest_join(Contest *contest, App *app, const GameEntry *entry, const Lineup *lineup,
                  const Broadcast *broadcast)
{
    seat_all(contest, app, entry, lineup);
    for (int i = 0; i < lineup->seat_count; i++) {
        if (contest->own == NOBODY && lineup->streams[i] == broadcast->stream) {
            /* It is not for the lineup's writer to say who plays here. */
            contest->lineup.players[i] = player_in_lobby(app);
            contest->own = contest->followed = i;
            drive_here(contest, i, broadcast, app_new_setup(app).difficulty);
        } else {
            contest->seats[i].feed = feed_open(&app->lobby, lineup->streams[i]);
        }
    }
}

bool contest_watch(Contest *contest, App *app, const GameEntry *entry, const Lineup *lineup)
{
    if (lineup->seat_count < 2 || lineup->seat_count > entry->rivalry.seats_max)
        return false;
    seat_all(contest, app, entry, lineup);
    int present = 0;
    for (int i = 0; i < lineup->seat_count; i++) {
        Feed *const feed = &contest->seats[i].feed;
        *feed = feed_open(&app->lobby, lineup->streams[i]);
        feed_watch(feed, &app->lobby);
        present += feed->is_open;
    }
    /* The moves of one who has left are gone. That changes no result while two others play on. */
    return present >= 2;
}
