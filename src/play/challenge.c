#include "play/challenge.h"

#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "play/game_list.h"
#include "store/scores.h"

Challenge challenge_of_today(const App *app)
{
    return (Challenge){.day = day_at(app->read_calendar(NULL))};
}

static bool load_standing(const App *app, Day day, DailyStanding *standing, Error *error)
{
    *standing = (DailyStanding){.is_open = true};
    return !app->policy.knows_player || daily_load(&app->directories, day, standing, error);
}

DailyStanding challenge_standing(const App *app)
{
    DailyStanding standing;
    Error reported_on_playing;
    load_standing(app, challenge_of_today(app).day, &standing, &reported_on_playing);
    return standing;
}

uint64_t challenge_seed(const Challenge *challenge)
{
    char date[DATE_BYTES];
    day_write(challenge->day, date);
    return hash_bytes(HASH_START, date, strlen(date));
}

static bool is_too_old(const ScoreTable *table, const void *context)
{
    const Challenge *const challenge = context;
    Day day = 0;
    return game_list_is_daily(table->game) && day_read(table->mode, &day) &&
           day <= challenge->day - CHALLENGE_DAYS_KEPT;
}

Ranking challenge_open(Challenge *challenge, App *app)
{
    Error error;
    if (!scores_drop_tables(&app->directories, is_too_old, challenge, &error))
        app_warn(app, &error);
    DailyStanding standing;
    if (!load_standing(app, challenge->day, &standing, &error)) {
        app_warn(app, &error);
        return UNRANKED_NO_STORAGE;
    }
    challenge->streak = standing.streak;
    return standing.is_open ? RANKED : UNRANKED_PRACTICE;
}

Ranking challenge_attempt(Challenge *challenge, App *app)
{
    /* A limit on anonymous visitors would bind only those who did not reconnect. */
    if (!app->policy.knows_player)
        return RANKED;
    Error error;
    bool was_open = false;
    if (!daily_take_attempt(&app->directories, challenge->day, &was_open, &error)) {
        app_warn(app, &error);
        return UNRANKED_NO_STORAGE;
    }
    challenge->streak++;
    return was_open ? RANKED : UNRANKED_PRACTICE;
}

void challenge_describe(const Challenge *challenge, Ranking ranking,
                        char text[CHALLENGE_TEXT_BYTES])
{
    char date[DATE_BYTES];
    char streak[24] = "";
    if (challenge->streak > 0)
        snprintf(streak, sizeof streak, " · streak %d", challenge->streak);
    snprintf(text, CHALLENGE_TEXT_BYTES, "%s · %s%s", day_write(challenge->day, date),
             ranking == RANKED ? "this counts" : RANKING_NAMES[ranking], streak);
}

void challenge_share(const Challenge *challenge, App *app, Ranking ranking, int64_t score)
{
    if (ranking != RANKED && app->share_line_is_ranked)
        return;
    char remark[32] = "";
    if (ranking != RANKED)
        snprintf(remark, sizeof remark, " (%s)", RANKING_NAMES[ranking]);
    else if (!app->policy.knows_player)
        snprintf(remark, sizeof remark, " (as a visitor)");
    else if (challenge->streak > 1)
        snprintf(remark, sizeof remark, ", %d days in a row", challenge->streak);
    char date[DATE_BYTES];
    char points[TEXT_NUMBER_BYTES];
    snprintf(app->share_line, sizeof app->share_line, "brickbird daily %s: %s points%s",
             day_write(challenge->day, date), text_of_number(score, points), remark);
    app->share_line_is_ranked = ranking == RANKED;
}
