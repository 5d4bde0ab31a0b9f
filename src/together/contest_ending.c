#include "together/contest_ending.h"

#include <math.h>
#include <stdio.h>

#include "together/contest_view.h"
#include "ui/player.h"

enum { ASK_FOR_REMATCH = SEQUEL_END };

static bool is_duel_with_stranger(const Contest *contest)
{
    return contest_is_timed(contest) && contest->own != NOBODY &&
           contest->entry->rivalry.seats_max == 2;
}

void contest_ending_record(ContestEnding *ending)
{
    const Contest *const contest = ending->contest;
    App *const app = contest->app;
    if (*ending->record || !is_duel_with_stranger(contest) || !app->policy.knows_player ||
        contest->lineup.players[0].is_autopilot || contest->lineup.players[1].is_autopilot)
        return;
    const Verdict *const verdict = &contest->verdict;
    const bool has_begun =
        contest->cards[0].ticks >= READY_TICKS && contest->cards[1].ticks >= READY_TICKS;
    if (verdict->kind == VERDICT_OPEN ? !has_begun : verdict->winner == NOBODY)
        return;

    DuelRecord record = {0};
    Error error;
    if (duels_add(&app->directories, verdict->winner == contest->own, &record, &error)) {
        duels_describe(record, ending->record);
    } else {
        snprintf(ending->record, sizeof ending->record, "Your record is not saved");
        app_warn(app, &error);
    }
}

/* Only the two of them know this room. */
static Venue rematch_venue(const Contest *contest)
{
    return (Venue){
        .game = contest->entry->name, .room = contest->lineup.streams[0], .seats_max = 2};
}

static void join_rematch(ContestEnding *ending)
{
    App *const app = ending->contest->app;
    const Venue venue = rematch_venue(ending->contest);
    const Player player = player_in_lobby(app);
    queue_join(&ending->queue, &app->lobby, &venue, &player, app->now);
    ending->next_look = app->now;
}

static void show(ContestEnding *ending);

static void take_answer(void *owner, int id, const char *typed)
{
    (void)typed;
    ContestEnding *const ending = owner;
    ending->dialog = NULL;
    if (id != ASK_FOR_REMATCH) {
        ending->take(ending->owner, (Sequel)id);
        return;
    }
    join_rematch(ending);
    show(ending);
}

static void write_text(const ContestEnding *ending, char *text, size_t size)
{
    const Contest *const contest = ending->contest;
    char result[2 * SEAT_NAME_BYTES];
    contest_view_write_result(contest, result, sizeof result);
    FILE *const out = fmemopen(text, size, "w");
    fputs(result, out);
    if (*ending->record)
        fprintf(out, "\n%s", ending->record);
    if (is_duel_with_stranger(contest)) {
        const char *const rival = contest->seats[1 - contest->own].name;
        if (contest->cards[contest->own].has_left)
            fputs("\nYou were gone for too long", out);
        else if (ending->rival_has_left)
            fprintf(out, "\n%s has left", rival);
        else if (queue_is_joined(&ending->queue))
            fprintf(out, "\nWaiting for %s…", rival);
        else if (ending->rival_asks)
            fprintf(out, "\n%s wants a rematch!", rival);
    }
    fclose(out);
}

static void add_choices(const ContestEnding *ending, Menu *menu)
{
    const Contest *const contest = ending->contest;
    if (!contest_is_timed(contest))
        menu_add(menu, "Rematch", SEQUEL_AGAIN, 'r');
    else if (!is_duel_with_stranger(contest))
        menu_add(menu, "Rematch", SEQUEL_NEW_RIVAL, 'r');
    else if (!ending->rival_has_left && !queue_is_joined(&ending->queue))
        menu_add(menu, "Rematch", ASK_FOR_REMATCH, 'r');
    if (is_duel_with_stranger(contest))
        menu_add(menu, "Another rival", SEQUEL_NEW_RIVAL, 0);
    menu_add(menu, "Menu", SEQUEL_MENU, INPUT_ESCAPE);
    menu_add(menu, "Quit", SEQUEL_QUIT, menu_key_of(CONTROL_QUIT));
}

/* It replaces the dialog that shows, whenever there is news of the rival. */
static void show(ContestEnding *ending)
{
    const Contest *const contest = ending->contest;
    const int winner = contest->verdict.winner;
    const bool has_won = winner != NOBODY && contest->seats[winner].driver == DRIVER_PERSON;
    const char *const headline =
        winner == NOBODY ? "DRAW"
        : !has_won       ? "YOU LOSE"
        : contest->seats[0].driver == contest->seats[1].driver && !contest_is_timed(contest)
            ? "WINNER!"
            : "YOU WIN!";
    char text[6 * SEAT_NAME_BYTES];
    write_text(ending, text, sizeof text);
    Dialog *const dialog = dialog_open(contest->app, headline, text, take_answer, ending);
    dialog->has_banner = true;
    dialog->banner_hue = winner == NOBODY ? HUE_CYAN : has_won ? HUE_YELLOW : HUE_RED;
    /* A key that was meant for the game or the last dialog must not answer this one. */
    dialog->fresh_press = ending->dialog && !ending->rival_has_left
                              ? ending->dialog->fresh_press
                              : fresh_press_after(contest->app->now);
    add_choices(ending, &dialog->menu);
    if (ending->dialog)
        screen_close(&ending->dialog->screen);
    ending->dialog = dialog;
    contest->app->wants_redraw = true;
}

void contest_ending_open(ContestEnding *ending)
{
    const Contest *const contest = ending->contest;
    contest_ending_record(ending);
    ending->rival_has_left = contest->cards[0].has_left || contest->cards[1].has_left;
    if (contest->verdict.kind == VERDICT_VOID ||
        (contest->app->options.autoplay && !is_duel_with_stranger(contest)) ||
        contest->own == NOBODY) {
        ending->take(ending->owner, contest_is_timed(contest) ? SEQUEL_NEW_RIVAL : SEQUEL_AGAIN);
        return;
    }
    if (contest->app->options.autoplay)
        join_rematch(ending);
    show(ending);
}

static void finish(ContestEnding *ending, Sequel sequel)
{
    screen_close(&ending->dialog->screen);
    ending->contest->app->wants_redraw = true;
    ending->take(ending->owner, sequel);
}

static void look_for_rival(ContestEnding *ending)
{
    Contest *const contest = ending->contest;
    App *const app = contest->app;
    /* A rival who agrees leaves the old contest too, but has written the new lineup by then. */
    const bool has_left = !post_has_writer(contest->seats[1 - contest->own].feed.fd);
    Lineup lineup;
    Broadcast broadcast;
    if (queue_poll(&ending->queue, app->now, app_new_setup(app).seed, &lineup, &broadcast)) {
        contest_join(contest, app, contest->entry, &lineup, &broadcast);
        finish(ending, SEQUEL_REMATCH);
        return;
    }
    const Venue venue = rematch_venue(contest);
    const bool asks = !queue_is_joined(&ending->queue) && queue_look(&app->lobby, &venue).count > 0;
    if (has_left || asks != ending->rival_asks) {
        ending->rival_has_left = has_left;
        ending->rival_asks = asks;
        if (has_left)
            queue_leave(&ending->queue);
        show(ending);
    }
}

double contest_ending_tend(ContestEnding *ending)
{
    const App *const app = ending->contest->app;
    if (!ending->dialog || !is_duel_with_stranger(ending->contest))
        return HUGE_VAL;
    if (ending->rival_has_left) {
        if (app->options.autoplay)
            finish(ending, SEQUEL_NEW_RIVAL);
        return HUGE_VAL;
    }
    if (app->now >= ending->next_look) {
        ending->next_look = app->now + QUEUE_POLL_SECONDS;
        look_for_rival(ending);
    }
    return fmax(ending->next_look, app->now);
}

void contest_ending_reset(ContestEnding *ending)
{
    queue_leave(&ending->queue);
    *ending =
        (ContestEnding){.contest = ending->contest, .take = ending->take, .owner = ending->owner};
}
