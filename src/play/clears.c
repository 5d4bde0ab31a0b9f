#include "play/clears.h"

void clears_settle(PendingClear *clear, App *app, const Pack *pack)
{
    if (clear->result.stars &&
        progress_add_result(&app->progress, &pack->levels[clear->level], clear->result)) {
        progress_mark_pack(&app->progress, pack);
        app_store_progress(app);
    }
    *clear = (PendingClear){0};
}

void clears_follow(PendingClear *clear, App *app, const Pack *pack, const GameStatus *status)
{
    if (status->stars) {
        if (status->level != clear->level)
            clears_settle(clear, app, pack);
        if (!clear->result.stars)
            *clear = (PendingClear){.level = status->level, .time = app->now};
        clear->result = (Result){.stars = status->stars, .score = status->level_score};
    }
    if (clear->time <= app->now - app->terminal.unseen_seconds)
        clears_settle(clear, app, pack);
}
