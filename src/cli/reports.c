#include "cli/reports.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/table.h"
#include "games/breakout/trial.h"
#include "levels/loader.h"
#include "store/scores.h"

enum { PROGRESS_COLUMNS = 48, RECENT_TABLES = 4, SCORES_PER_RECENT_TABLE = 5 };

static void add_trial(Table *table, const Options *options, const Pack *pack, int level)
{
    static const char *const RESULTS[] = {
        [TRIAL_CLEARED] = "cleared", [TRIAL_STUCK] = "stuck", [TRIAL_EMPTY] = "empty"};
    /* Neither the clock nor the stored settings count, so the same command gives the same table. */
    const int difficulty = options->settings[SETTING_DIFFICULTY];
    const Trial trial = trial_play(&(GameSetup){
        .seed = options->has_seed ? options->seed : 1,
        .pack = pack,
        .level = level,
        .pure = options->pure,
        .difficulty = difficulty == NOT_CHOSEN ? DIFFICULTY_NORMAL : (Difficulty)difficulty});
    table_text(table, RESULTS[trial.result]);
    table_number(table, "%.1f", trial.seconds);
    table_number(table, "%d", trial.tally.lives_lost);
    table_number(table, "%" PRId64, trial.score);
    table_number(table, "%d", trial.tally.broken);
    table_number(table, "%d", trial.tally.taken_by_lightning);
}

static void add_levels(Table *table, const Arguments *arguments, const Pack *pack, int operand)
{
    const bool shows_progress = arguments->play && isatty(STDERR_FILENO);
    const int end = arguments->level > 0 ? arguments->level : pack->count;
    for (int i = max_int(arguments->level - 1, 0); i < end; i++) {
        const Level *const level = &pack->levels[i];
        if (level_is_broken(level))
            continue;
        const Grid grid = level_grid(level);
        if (shows_progress)
            fprintf(stderr, "\rplaying pack %d/%d, level %d/%d ", operand + 1,
                    arguments->operand_count, i + 1, pack->count);
        table_text(table, pack->name);
        table_number(table, "%d", i + 1);
        table_text(table, level->title);
        table_number(table, "%d", grid_count_breakable(&grid));
        table_number(table, "%d", grid_count_unbreakable(&grid));
        if (arguments->play)
            add_trial(table, &arguments->options, pack, i);
    }
    if (shows_progress)
        fprintf(stderr, "\r%*s\r", PROGRESS_COLUMNS, "");
}

bool report_findings(const App *app, const Findings *findings)
{
    const FindingList *const mistakes = &findings->mistakes;
    const FindingList *const warnings = &findings->warnings;
    const int warnings_shown = min_int(warnings->count, FINDINGS_MAX - mistakes->count);
    for (int i = 0; i < mistakes->count; i++)
        table_complain(mistakes->list[i].message, app->speaks_utf8);
    for (int i = 0; i < warnings_shown; i++)
        table_complain(warnings->list[i].message, app->speaks_utf8);
    if (mistakes->total + warnings->total > FINDINGS_MAX) {
        Error rest;
        error_set(&rest, "%s: only the first %d are shown (mistakes: %d, warnings: %d)",
                  findings->file, FINDINGS_MAX, mistakes->total, warnings->total);
        table_complain(rest.message, app->speaks_utf8);
    }
    return mistakes->total == 0;
}

int report_check(const App *app, const Arguments *arguments)
{
    const char *const header[] = {"pack",      "level",       "title",
                                  "breakable", "unbreakable", arguments->play ? "result" : NULL,
                                  "seconds",   "lives_lost",  "score",
                                  "broken",    "lightning",   NULL};
    Table table = table_new(app, header);
    int status = EXIT_SUCCESS;
    for (int i = 0; i < arguments->operand_count; i++) {
        Pack pack;
        Error error;
        Findings findings =
            loader_check(&app->directories.packs, arguments->operands[i],
                         arguments->level > 0 ? arguments->level - 1 : EVERY_LEVEL, &pack);
        if (!report_findings(app, &findings))
            status = EXIT_BAD_DATA;
        findings_free(&findings);
        if (pack.count > 0 && arguments_fit_pack(arguments, &pack, &error)) {
            add_levels(&table, arguments, &pack, i);
        } else if (pack.count > 0) {
            table_complain(error.message, app->speaks_utf8);
            status = EXIT_BAD_USAGE;
        }
        pack_free(&pack);
    }
    table_finish(&table, status == EXIT_SUCCESS);
    return status;
}

int report_packs(const App *app)
{
    Table table =
        table_new(app, (const char *[]){"pack", "levels", "title", "author", "source", NULL});
    Catalog catalog = catalog_scan(&app->directories.packs);
    int status = EXIT_SUCCESS;
    for (int i = 0; i < catalog.count; i++) {
        Pack pack;
        Error error;
        if (!loader_open_entry(&catalog, i, &pack, &error)) {
            table_complain(error.message, app->speaks_utf8);
            status = EXIT_BAD_DATA;
            continue;
        }
        if (!pack_is_whole(&pack, &error)) {
            table_complain(error.message, app->speaks_utf8);
            status = EXIT_BAD_DATA;
        }
        table_text(&table, pack.name);
        table_number(&table, "%d", pack.count);
        table_text(&table, pack.title);
        table_text(&table, pack.author);
        table_text(&table, catalog.entries[i].path ? catalog.entries[i].path : "bundled");
        pack_free(&pack);
    }
    catalog_free(&catalog);
    table_finish(&table, true);
    return status;
}

static Table new_score_table(const App *app)
{
    return table_new(app, (const char *[]){"game", "pack", "mode", "rank", "name", "score", "level",
                                           "date", NULL});
}

static void add_score(Table *table, const Score *score)
{
    table_text(table, score->table.game);
    table_text(table, score->table.pack);
    table_text(table, score->table.mode);
    table_number(table, "%d", score->rank);
    table_text(table, score->name);
    table_number(table, "%" PRId64, score->points);
    table_number(table, score->level > 0 ? "%d" : "-", score->level);
    table_text(table, score->date);
}

int report_scores(const App *app)
{
    Scores scores;
    Error error;
    const bool all_read = scores_load(&app->directories, NULL, &scores, &error);
    Table table = new_score_table(app);
    for (int i = 0; i < scores.count; i++)
        add_score(&table, &scores.list[i]);
    table_finish(&table, all_read);
    scores_free(&scores);
    if (!all_read)
        table_complain(error.message, app->speaks_utf8);
    return all_read ? EXIT_SUCCESS : EXIT_BAD_DATA;
}

static int latest_first(const void *a, const void *b)
{
    return ((const Score *)b)->line_number - ((const Score *)a)->line_number;
}

void report_recent_scores(const App *app)
{
    Scores tables;
    Error for_the_host;
    scores_load_tables(&app->directories, &tables, &for_the_host);
    if (tables.count > 0)
        qsort(tables.list, (size_t)tables.count, sizeof(Score), latest_first);
    Table table = new_score_table(app);
    for (int i = 0; i < min_int(tables.count, RECENT_TABLES); i++) {
        Scores scores;
        scores_load(&app->directories, &tables.list[i].table, &scores, &for_the_host);
        for (int j = 0; j < min_int(scores.count, SCORES_PER_RECENT_TABLE); j++)
            add_score(&table, &scores.list[j]);
        scores_free(&scores);
    }
    table_finish(&table, true);
    scores_free(&tables);
}
