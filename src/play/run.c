#include "play/run.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/text.h"

SavedRuns run_list_saved(App *app)
{
    SavedRuns runs;
    Error error;
    if (!runs_load(app->directories.runs, &runs, &error))
        app_warn(app, &error);
    return runs;
}

static ScoreTable table_of(const Run *run)
{
    static const char *const PURE_MODES[DIFFICULTY_COUNT] = {"easy pure", "normal pure",
                                                             "hard pure"};
    const GameEntry *const entry = run->match.entry;
    if (!entry->has_levels)
        return (ScoreTable){entry->name, "-", "-"};
    const char *const *const modes =
        run->setup.pure ? PURE_MODES : SETTING_TYPES[SETTING_DIFFICULTY].words;
    return (ScoreTable){entry->name, run->pack.source, modes[run->setup.difficulty]};
}

/* Returns the place that the run's score would take now. */
static int consult_table(Run *run)
{
    Scores scores;
    Error error;
    if (!scores_load(run->app->directories.scores, &scores, &error))
        app_warn(run->app, &error);
    const ScoreTable table = table_of(run);
    int length = 0;
    const int first = scores_find_table(&scores, &table, &length);
    run->best = length > 0 ? scores.list[first].points : 0;
    const int rank = scores_rank(&scores, &table, match_status(&run->match).score);
    scores_free(&scores);
    return rank;
}

static void start_match(Run *run, const GameEntry *entry)
{
    run->setup.pack = &run->pack;
    match_start(&run->match, entry, &run->setup);
    run->setup.level = match_status(&run->match).level;
    run->under_way = run->over = false;
    run->ranked =
        run->keeps && entry->has_scores && run->setup.level <= pack_next_playable(&run->pack, 0);
    free(run->saved_name);
    run->saved_name = NULL;
    if (run->keeps && entry->has_scores)
        consult_table(run);
}

void run_begin(Run *run, App *app, const GameEntry *entry, Pack pack, GameSetup setup, bool keeps)
{
    *run = (Run){.app = app, .pack = pack, .setup = setup, .keeps = keeps};
    /* Said now, and not after an hour of play. */
    const char *const directory = app->directories.scores;
    if (keeps && entry->has_scores && !(directory && file_can_write_in(directory))) {
        Error error;
        error_set(&error, "cannot save scores or runs: %s%s",
                  directory ? "no way to write in " : "there is no home directory",
                  directory ? directory : "");
        app_warn(app, &error);
        run->keeps = false;
    }
    start_match(run, entry);
}

bool run_can_be_saved(const Run *run)
{
    return run->keeps && run->under_way && !run->over && run->match.entry->has_levels &&
           !run->app->options.kiosk;
}

/* Returns false if there is nothing to go on with. */
static bool save(Run *run)
{
    SavedRun saved = {NULL, run->pack.source, run->setup.difficulty, run->setup.pure, run->ranked,
                      {0}};
    if (!run_can_be_saved(run) || !breakout_progress(run->match.state, &saved.progress))
        return false;
    saved.name = run->saved_name = run->saved_name ? run->saved_name : record_new_name();
    Error error;
    if (!runs_save(run->app->directories.runs, &saved, &error))
        app_warn(run->app, &error);
    return true;
}

void run_restart(Run *run, int level)
{
    if (run->saved_name)
        save(run);
    run->setup.seed = app_new_setup(run->app).seed;
    run->setup.level = level;
    start_match(run, run->match.entry);
}

void run_resume(Run *run, const SavedRun *saved)
{
    run->setup.difficulty = saved->difficulty;
    run->setup.pure = saved->pure;
    run->setup.level = 0;
    start_match(run, run->match.entry);
    /* The pack may have been shortened since. The saved bricks then stand for its last level. */
    BreakoutProgress progress = saved->progress;
    progress.level = min_int(progress.level, run->pack.count - 1);
    breakout_resume(run->match.state, &progress);
    run->under_way = true;
    run->ranked = run->keeps && saved->ranked;
    run->saved_name = run->keeps ? text_copy(saved->name) : NULL;
}

int run_end(Run *run)
{
    run->over = true;
    if (run->saved_name)
        record_delete(run->app->directories.runs, run->saved_name);
    free(run->saved_name);
    run->saved_name = NULL;
    run->ranked &= match_status(&run->match).score > 0;
    return run->ranked ? consult_table(run) : 0;
}

const char *run_usual_name(const App *app)
{
    const char *const login = app->options.kiosk ? NULL : getenv("USER");
    if (*app->settings.name)
        return app->settings.name;
    return login && *login && strlen(login) <= SCORE_NAME_COLUMNS ? login : "player";
}

void run_record(Run *run)
{
    if (!run->ranked)
        return;
    run->ranked = false;
    char date[16];
    struct tm today;
    strftime(date, sizeof date, "%F", localtime_r(&(time_t){time(NULL)}, &today));
    const GameStatus status = match_status(&run->match);
    const Score score = {table_of(run),
                         status.score,
                         run->match.entry->has_levels ? status.level + 1 : 0,
                         run_usual_name(run->app),
                         date,
                         0};
    Error error;
    if (!scores_add(run->app->directories.scores, &score, &error))
        app_warn(run->app, &error);
}

void run_close(Run *run)
{
    if (!save(run)) {
        run_end(run);
        run_record(run);
    }
    free(run->saved_name);
    match_free(&run->match);
    pack_free(&run->pack);
}
