#include "play/run.h"

#include <assert.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/text.h"
#include "store/record.h"
#include "store/scores.h"

enum { DAILY_POINTS_PER_SAVE = 200 };

bool run_is_at_stake(const Run *run)
{
    return run->is_kept && run->stage == RUN_UNDER_WAY;
}

static bool is_saved_in_play(const Run *run)
{
    return run_is_at_stake(run) && run->app->policy.saves_runs;
}

bool run_is_saved_on_leaving(const Run *run)
{
    return is_saved_in_play(run) && !run->match.entry->is_daily;
}

/* It borrows the run's strings, and has no state. */
static SavedRun summary_of(const Run *run)
{
    const GameStatus status = match_status(&run->match);
    SavedRun summary = run->record;
    summary.level = run->pack ? status.level + 1 : 0;
    summary.score = status.score;
    summary.state = "";
    return summary;
}

static bool write_file(const void *subject, Error *error)
{
    const Run *const run = subject;
    SavedRun saved = summary_of(run);
    saved.ended = run->match.entry->is_daily;
    saved.state = game_save(run->match.entry->game, run->match.state);
    const bool written = runs_save(&run->app->directories, &saved, error);
    free(saved.state);
    return written;
}

static void look_up_best(Run *run)
{
    Scores scores;
    Error error;
    const ScoreTable table = saved_runs_table(&run->record);
    if (!scores_load(&run->app->directories, &table, &scores, &error))
        app_warn(run->app, &error);
    run->best = scores.count > 0 ? scores.list[0].points : 0;
    scores_free(&scores);
}

/* Said at the start, and not after an hour of play. */
static bool has_storage(App *app)
{
    const char *const directory = app->directories.scores;
    if (directory && directory_is_writable(directory))
        return true;
    Error error;
    error_set(&error, "cannot save scores or runs: %s%s",
              directory ? "no way to write in " : "there is no home directory",
              directory ? directory : "");
    app_warn(app, &error);
    return false;
}

static Ranking ranking_of(const Run *run, bool is_test)
{
    const Options *const options = &run->app->options;
    if (is_test)
        return UNRANKED_TEST;
    if (options->autoplay)
        return UNRANKED_AUTOPILOT;
    if (!run->is_kept)
        return UNRANKED_NO_STORAGE;
    if (options->has_seed && !run->match.entry->is_daily)
        return UNRANKED_SEED;
    return run->pack && run->first_level > pack_next_playable(run->pack, 0) ? UNRANKED_LATE_START
                                                                            : RANKED;
}

void run_begin(Run *run, App *app, const GameEntry *entry, const Pack *pack, int level,
               bool is_test)
{
    assert(entry->has_levels == (pack != NULL));
    GameSetup setup = app_new_setup(app);
    setup.pack = pack;
    setup.level = level;
    *run = (Run){.app = app,
                 .pack = pack,
                 .match = {.view = run->match.view, .listener = sound_listener(&app->sound)},
                 .autosave = {.save = write_file, .subject = run}};
    char date[DATE_BYTES] = "";
    if (entry->is_daily) {
        run->challenge = challenge_of_today(app);
        setup.seed = challenge_seed(&run->challenge);
        day_write(run->challenge.day, date);
    }
    match_start(&run->match, entry, &setup);
    run->first_level = match_status(&run->match).level;
    run->is_kept = entry->has_scores && !is_test && !app->options.autoplay && has_storage(app);
    run->record = (SavedRun){.name = record_new_name(),
                             .game = text_copy(entry->name),
                             .source = text_copy(pack ? pack->source : date),
                             .identity = pack ? pack_identity(pack) : NO_IDENTITY,
                             .difficulty = setup.difficulty,
                             .pure = setup.pure,
                             .ranking = ranking_of(run, is_test)};
    if (run->is_kept && entry->is_daily)
        run->record.ranking = challenge_open(&run->challenge, app);
    if (run->is_kept) {
        claim_take(&run->claim, app->directories.runs, run->record.name);
        look_up_best(run);
    }
}

static bool restore(Run *run, const SavedRun *saved, Error *error)
{
    const GameEntry *const entry = run->match.entry;
    const GameSetup setup = {.seed = app_new_setup(run->app).seed,
                             .pack = run->pack,
                             .pure = saved->pure,
                             .difficulty = saved->difficulty};
    void *const state = game_restore(entry->game, &setup, saved->state);
    if (!state)
        return record_refuse_damaged(run->app->directories.runs, saved->name, error);
    match_resume(&run->match, entry, state);
    solo_broadcast_cut(&run->solo);
    run->stage = RUN_UNDER_WAY;
    run->first_level = 0;
    run->record.difficulty = saved->difficulty;
    run->record.pure = saved->pure;
    return true;
}

bool run_resume(Run *run, const char *name, Error *error)
{
    assert(run->stage == RUN_BEGUN);
    Claim claim;
    SavedRun saved;
    if (!saved_runs_claim(run->app, name, &claim, &saved, error))
        return false;
    const bool restored = restore(run, &saved, error);
    /* What the autopilot makes of a saved run leaves the file alone. */
    if (restored && run->is_kept) {
        claim_release(&run->claim);
        run->claim = claim;

        text_replace(&run->record.name, saved.name);
        run->record.ranking = saved.ranking;
        look_up_best(run);
    } else {
        claim_release(&claim);
    }
    runs_free(&saved);
    return restored;
}

void run_checkpoint(Run *run)
{
    if (is_saved_in_play(run))
        autosave_request(&run->autosave, run->app->now);
}

static void follow_challenge(Run *run, const GameStatus *before, const GameStatus *after)
{
    if (run->stage == RUN_BEGUN && after->phase != PHASE_WAITING && run->record.ranking == RANKED)
        run->record.ranking = challenge_attempt(&run->challenge, run->app);
    if (after->score / DAILY_POINTS_PER_SAVE != before->score / DAILY_POINTS_PER_SAVE)
        run_checkpoint(run);
}

void run_step(Run *run, const Command *command)
{
    assert(run->stage <= RUN_UNDER_WAY);
    run->is_file_current = false;
    const GameStatus before = match_status(&run->match);
    sound_tick(&run->app->sound);
    const Move move = stream_move(command, false, &before);
    const Command rounded = stream_command(move);
    match_step(&run->match, &rounded, app_shows_effects(run->app));
    const GameStatus after = match_status(&run->match);
    if (run->pack && after.level != before.level)
        solo_broadcast_cut(&run->solo);
    solo_broadcast_add(&run->solo, move);
    if (run->pack && (run->is_kept || run->record.ranking == UNRANKED_NO_STORAGE))
        clears_follow(&run->clear, run->app, run->pack, &after);
    if (run->match.entry->is_daily)
        follow_challenge(run, &before, &after);
    if (after.phase != PHASE_WAITING)
        run->stage = RUN_UNDER_WAY;
    if (after.lives < before.lives || after.phase == PHASE_LOST)
        sound_lose_life(&run->app->sound, run->app->now);
    if (after.phase != before.phase || after.level != before.level || after.lives < before.lives)
        run_checkpoint(run);
}

double run_tend(Run *run, bool is_moving)
{
    const GameSetup setup = {
        .pack = run->pack, .pure = run->record.pure, .difficulty = run->record.difficulty};
    if (run->stage <= RUN_UNDER_WAY && run->record.ranking != UNRANKED_TEST)
        solo_broadcast_tend(&run->solo, run->app, &run->match, setup, is_moving);
    return app_tend_autosave(run->app, &run->autosave);
}

void run_rewind(Run *run, const Rewind *rewind)
{
    assert(run->stage <= RUN_UNDER_WAY);
    rewind_apply(rewind, &run->match);
    solo_broadcast_cut(&run->solo);
    run->clear = (PendingClear){0};
    sound_take_back(&run->app->sound);
    run->is_file_current = false;
    run_checkpoint(run);
}

bool run_save(Run *run, Error *error)
{
    autosave_stop(&run->autosave);
    if (!run_is_saved_on_leaving(run) || run->is_file_current)
        return true;
    run->is_file_current = write_file(run, error);
    return run->is_file_current;
}

bool run_end(Run *run, Error *error)
{
    clears_settle(&run->clear, run->app, run->pack);
    broadcast_close(&run->solo.broadcast);
    autosave_stop(&run->autosave);
    if (run->match.entry->is_daily && run->stage == RUN_UNDER_WAY)
        challenge_share(&run->challenge, run->app, run->record.ranking,
                        match_status(&run->match).score);
    if (run->is_kept && (run->stage == RUN_UNDER_WAY || run->stage == RUN_ENDED)) {
        run->stage = RUN_ENDED;
        const SavedRun summary = summary_of(run);
        if (!saved_runs_end(run->app, &summary, &run->rank, error))
            return false;
    }
    run->stage = RUN_SCORED;
    return true;
}

bool run_rename_score(Run *run, Error *error)
{
    assert(run->stage == RUN_SCORED);
    const SavedRun summary = summary_of(run);
    return saved_runs_enter_score(run->app, &summary, &run->rank, error);
}

static bool has_file(const Run *run)
{
    char *const path = text_format("%s/%s", run->app->directories.runs, run->record.name);
    const bool exists = file_exists(path);
    free(path);
    return exists;
}

void run_close(Run *run)
{
    Error error;
    bool is_saved = false;
    clears_settle(&run->clear, run->app, run->pack);
    if (run_is_saved_on_leaving(run)) {
        is_saved = run_save(run, &error);
        if (!is_saved)
            app_warn(run->app, &error);
        /* An earlier save is better than an end. With none, the score is all that can be kept. */
        is_saved = is_saved || has_file(run);
    }
    if (!is_saved && !run_end(run, &error))
        app_warn(run->app, &error);
    autosave_stop(&run->autosave);
    saved_runs_trim(run->app);
    broadcast_close(&run->solo.broadcast);
    claim_release(&run->claim);
    runs_free(&run->record);
    match_free(&run->match);
}

const char *run_ranking_note(const Run *run)
{
    static const char *const NOTES[RANKING_COUNT] = {
        [RANKED] = "",
        [UNRANKED_LATE_START] = "Unranked: it began past the first level.",
        [UNRANKED_SEED] = "Unranked: --seed fixed its luck.",
        [UNRANKED_AUTOPILOT] = "Unranked: the autopilot played it.",
        [UNRANKED_TEST] = "Unranked: it is a test of a level.",
        [UNRANKED_NO_STORAGE] = "Unranked: there is nowhere to save.",
        [UNRANKED_PRACTICE] = "Practice: only a day's first attempt counts.",
    };
    return run->match.entry->has_scores ? NOTES[run->record.ranking] : "";
}
