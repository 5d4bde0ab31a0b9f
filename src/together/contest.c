#include "together/contest.h"

#include <math.h>

#include "term/tty.h"

enum {
    /* The others wait a little longer than a player does, who has therefore always given up, and
     * written no more, by the time that they stop reading. */
    GONE_MARGIN_TICKS = TICKS_PER_SECOND / 2,
    DRIFT_TICKS_MAX = 2,                /* from the clock; a key takes its tick early */
    AHEAD_TICKS_MAX = TICKS_PER_SECOND, /* moves from further in the future wait */
};

bool contest_is_over(const Contest *contest)
{
    return contest->verdict.kind == VERDICT_VOID ||
           (contest->verdict.kind != VERDICT_OPEN &&
            contest->clock >= contest->verdict_clock + VERDICT_TICKS);
}

bool contest_is_in_round(const Contest *contest, int seat)
{
    const Card *const card = &contest->cards[seat];
    return !card->has_left && !card->rounds[card->round].is_out;
}

int contest_next_in_round(const Contest *contest, int direction)
{
    const int count = contest->lineup.seat_count;
    for (int i = 1; i < count; i++)
        if (contest_is_in_round(contest, wrap_int(contest->followed + i * direction, count)))
            return wrap_int(contest->followed + i * direction, count);
    return contest->followed;
}

static void begin_round(Contest *contest, int index)
{
    Seat *const seat = &contest->seats[index];
    const uint64_t round = (uint64_t)contest->cards[index].round;
    match_start(&seat->match, contest->entry,
                &(GameSetup){.seed = contest->lineup.setup.seed + round});
    seat->match.pilot = seat->first_pilot;
    seat->match.pilot.luck.state += round * SEATS_MAX;
    seat->rows_received = 0;
}

/* The one way in which a seat's game changes, here and on every other screen. */
static void play_move(Contest *contest, int index, Move move, bool is_shown)
{
    Seat *const seat = &contest->seats[index];
    Card *const card = &contest->cards[index];
    GameStatus status = match_status(&seat->match);
    if (!stream_is_in_step(move, &status) ||
        (stream_begins_round(move) && !referee_begin_round(card))) {
        card->has_left = true;
        return;
    }
    if (stream_begins_round(move))
        begin_round(contest, index);

    const bool is_followed = index == contest->followed;
    const bool is_in_sight = is_followed || contest_is_side_by_side(contest);
    seat->match.listener =
        is_shown && is_followed ? sound_listener(&contest->app->sound) : (Events){0};
    const Command command = stream_command(move);
    if (card->rounds[card->round].ticks >= READY_TICKS)
        match_step(&seat->match, &command,
                   is_shown && is_in_sight && app_shows_effects(contest->app));
    status = match_status(&seat->match);
    referee_count_move(card, &status);
}

/* A player whom two groups claimed plays in only one. */
static bool plays_elsewhere(const Contest *contest, const Head *head)
{
    return head->state == HEAD_FOREIGN ||
           (head->state == HEAD_COMPLETE && head->lineup.streams[0] != contest->lineup.streams[0]);
}

static void follow_feed(Contest *contest, int index)
{
    Feed *const feed = &contest->seats[index].feed;
    Card *const card = &contest->cards[index];
    const bool is_timed = contest_is_timed(contest);
    const int wanted = is_timed
                           ? min_int(contest->clock + AHEAD_TICKS_MAX - card->ticks, FEED_MOVES_MAX)
                           : FEED_MOVES_MAX;
    Move moves[FEED_MOVES_MAX];
    const int count = feed_read_moves(feed, moves, wanted);
    card->has_left = !feed->has_writer || plays_elsewhere(contest, &feed->head);
    for (int i = 0; i < count && !card->has_left; i++)
        play_move(contest, index, moves[i], count <= FEED_SHOWN_MOVES_MAX);
    if (is_timed && count < wanted && contest->clock - card->ticks > GONE_TICKS + GONE_MARGIN_TICKS)
        card->has_left = true;
}

static int rows_on_their_way(const Contest *contest, int index)
{
    int rows = 0;
    for (int i = 0; i < contest->lineup.seat_count; i++)
        if (i != index && contest->cards[i].round == contest->cards[index].round)
            rows += match_status(&contest->seats[i].match).rows_sent;
    return max_int(rows - contest->seats[index].rows_received, 0);
}

static void make_move(Contest *contest, int index, Command command, bool is_shown)
{
    Seat *const seat = &contest->seats[index];
    const Card *const card = &contest->cards[index];
    const bool begins_round = contest->verdict.kind == VERDICT_OPEN &&
                              contest->verdict.rounds_decided > card->round &&
                              card->ticks >= contest->verdict_clock + VERDICT_TICKS;
    if (card->rounds[card->round].ticks >= READY_TICKS)
        command.rows_received = rows_on_their_way(contest, index);
    const GameStatus status = match_status(&seat->match);
    const Move move = stream_move(&command, begins_round, &status);
    seat->rows_received += move.rows_received;
    broadcast_add(&seat->broadcast, move);
    play_move(contest, index, move, is_shown);
}

static int ticks_since_start(const Contest *contest, double time)
{
    return (int)clamp((time - contest->lineup.began) * TICKS_PER_SECOND, 0, INT32_MAX / 2);
}

void contest_give_up(Contest *contest)
{
    contest->cards[contest->own].has_left = true;
    broadcast_close(&contest->seats[contest->own].broadcast);
}

static void drive(Contest *contest, int index, double time, const Command *command)
{
    Seat *const seat = &contest->seats[index];
    const Card *const card = &contest->cards[index];
    /* While the loop catches up, a tick's time is behind the clock that the others go by. */
    if (contest_is_timed(contest) &&
        ticks_since_start(contest, fmax(time, tty_now())) - card->ticks > GONE_TICKS) {
        contest_give_up(contest);
        return;
    }
    while (card->ticks < contest->clock - 1)
        make_move(contest, index, (Command){0}, false);
    if (card->ticks < contest->clock)
        make_move(contest, index,
                  seat->driver == DRIVER_AUTOPILOT ? match_autopilot(&seat->match) : *command,
                  true);
}

static void judge(Contest *contest)
{
    const int decided = contest->verdict.rounds_decided;
    const int count = contest->lineup.seat_count;
    contest->verdict = referee_judge(contest->cards, count, contest->entry->rivalry.rounds_to_win);
    /* Players at one terminal leave together. */
    if (contest->verdict.kind == VERDICT_FORFEITED && !contest_is_timed(contest))
        contest->verdict =
            (Verdict){.kind = VERDICT_VOID, .round_winner = NOBODY, .winner = NOBODY};
    if (contest->verdict.rounds_decided != decided)
        contest->verdict_clock = contest->clock;
    /* A watcher who came now might find only the loser, and take them for the winner. */
    for (int i = 0; i < count && contest->verdict.kind != VERDICT_OPEN; i++)
        post_hide(&contest->seats[i].broadcast.post);
}

void contest_tick(Contest *contest, double time, const Command commands[SEATS_MAX])
{
    contest->clock++;
    if (contest_is_timed(contest)) {
        const int due = ticks_since_start(contest, time);
        contest->clock = clamp_int(contest->clock, due - DRIFT_TICKS_MAX, due + DRIFT_TICKS_MAX);
    }
    sound_tick(&contest->app->sound);
    for (int i = 0; i < contest->lineup.seat_count; i++)
        if (contest->seats[i].driver == DRIVER_FEED && !contest->cards[i].has_left)
            follow_feed(contest, i);
    for (int i = 0; i < contest->lineup.seat_count; i++)
        if (contest->seats[i].driver != DRIVER_FEED && !contest->cards[i].has_left)
            drive(contest, i, time, &commands[i]);
    if (contest->verdict.kind == VERDICT_OPEN)
        judge(contest);
}

void contest_send(Contest *contest)
{
    for (int i = 0; i < contest->lineup.seat_count; i++) {
        Broadcast *const broadcast = &contest->seats[i].broadcast;
        if (broadcast->watchers > 0)
            broadcast_flush(broadcast);
    }
    /* With a full disk the others see this player leave, so that is what has happened. */
    if (contest_is_timed(contest) && contest->own != NOBODY &&
        !broadcast_flush(&contest->seats[contest->own].broadcast))
        contest_give_up(contest);
}
