#include "play/saved_runs.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "play/game_list.h"
#include "store/record.h"
#include "store/scores.h"
#include "ui/player.h"

ScoreTable saved_runs_table(const SavedRun *run)
{
    static const char *const PURE_MODES[DIFFICULTY_COUNT] = {[DIFFICULTY_EASY] = "easy pure",
                                                             [DIFFICULTY_NORMAL] = "normal pure",
                                                             [DIFFICULTY_HARD] = "hard pure"};
    if (game_list_is_daily(run->game))
        return (ScoreTable){.game = run->game, .pack = SCORE_NONE, .mode = run->source};
    if (!*run->source)
        return (ScoreTable){.game = run->game, .pack = SCORE_NONE, .mode = SCORE_NONE};
    return (ScoreTable){.game = run->game,
                        .pack = run->source,
                        .identity = run->identity,
                        .mode = (run->pure ? PURE_MODES : DIFFICULTY_NAMES)[run->difficulty]};
}

void saved_runs_describe(const SavedRun *run, char *text, size_t size)
{
    if (run->level > 0)
        snprintf(text, size, "level %d, %" PRId64 " points", run->level, run->score);
    else
        snprintf(text, size, "%" PRId64 " points", run->score);
}

bool saved_runs_enter_score(App *app, const SavedRun *run, int *rank, Error *error)
{
    *rank = 0;
    if (run->ranking != RANKED || run->score == 0)
        return true;
    player_refresh_name(app);
    char date[16];
    struct tm today;
    strftime(date, sizeof date, "%F", localtime_r(&(time_t){time(NULL)}, &today));
    const Score score = {.table = saved_runs_table(run),
                         .points = run->score,
                         .level = run->level,
                         .name = player_name(app),
                         .date = date,
                         .run = run->name};
    return scores_enter(&app->directories, &score, rank, error);
}

bool saved_runs_end(App *app, const SavedRun *run, int *rank, Error *error)
{
    const char *const directory = app->directories.runs;
    /* Marking it first means that a crash from here on cannot bring it back to life, and that a
     * score which cannot be entered now waits in the file. Without the mark the score still goes
     * in. */
    if (directory && !run->ended) {
        SavedRun marked = *run;
        marked.ended = true;
        runs_save(&app->directories, &marked, error);
    }
    if (!saved_runs_enter_score(app, run, rank, error))
        return false;
    if (directory)
        directory_delete(directory, run->name);
    return true;
}

bool saved_runs_claim(const App *app, const char *name, Claim *claim, SavedRun *run, Error *error)
{
    if (!claim_take(claim, app->directories.runs, name))
        return FAIL(error, "that run is being played in another terminal");
    if (runs_load(&app->directories, name, run, error) &&
        ((run->name && !run->ended) || FAIL(error, "that run has been ended in another terminal")))
        return true;
    runs_free(run);
    claim_release(claim);
    return false;
}

/* Returns whether it can be continued. */
static bool inspect(App *app, const char *name, SavedRun *run)
{
    Error error;
    int rank = 0;
    if (!runs_load(&app->directories, name, run, &error) ||
        (run->ended && !saved_runs_end(app, run, &rank, &error))) {
        app_warn(app, &error);
        return false;
    }
    return run->name && !run->ended && game_list_find(run->game);
}

SavedRuns saved_runs_list(App *app)
{
    Names names = record_list(app->directories.runs);
    SavedRuns runs = {.list = memory_zeroed((size_t)names.count, sizeof(SavedRun))};
    for (int i = names.count - 1; i >= 0; i--) {
        Claim claim;
        SavedRun run = {0};
        if (claim_take(&claim, app->directories.runs, names.list[i]) &&
            inspect(app, names.list[i], &run))
            runs.list[runs.count++] = run;
        else
            runs_free(&run);
        claim_release(&claim);
    }
    directory_free_names(&names);
    return runs;
}

void saved_runs_trim(App *app)
{
    if (!player_is_regular(app))
        return;
    Names names = runs_list_excess(&app->directories, REGULAR_RUNS_MAX, REGULAR_RUN_BYTES_MAX);
    for (int i = 0; i < names.count; i++) {
        Claim claim;
        SavedRun run = {0};
        Error error;
        int rank = 0;
        if (claim_take(&claim, app->directories.runs, names.list[i]) &&
            runs_load(&app->directories, names.list[i], &run, &error) && run.name &&
            !saved_runs_end(app, &run, &rank, &error)) {
            app_warn(app, &error);
            directory_delete(app->directories.runs, run.name); /* the limit holds all the same */
        }
        runs_free(&run);
        claim_release(&claim);
    }
    directory_free_names(&names);
}

static bool is_like(const SavedRun *run, const SavedRun *model)
{
    return strcmp(run->game, model->game) == 0 &&
           (run->identity == model->identity || strcmp(run->source, model->source) == 0);
}

SavedRun saved_runs_find_like(App *app, const SavedRun *model)
{
    SavedRuns runs = saved_runs_list(app);
    SavedRun found = {0};
    for (int i = 0; i < runs.count && !found.name; i++)
        if (is_like(&runs.list[i], model)) {
            found = runs.list[i];
            runs.list[i] = (SavedRun){0};
        }
    saved_runs_free(&runs);
    return found;
}

void saved_runs_free(SavedRuns *runs)
{
    for (int i = 0; i < runs->count; i++)
        runs_free(&runs->list[i]);
    free(runs->list);
    *runs = (SavedRuns){0};
}
