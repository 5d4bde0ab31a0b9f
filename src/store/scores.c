#include "store/scores.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "levels/loader.h"
#include "store/record.h"

static const RecordFormat FORMAT = {.kind = "scores", .version = 2};
static const char FILE_NAME[] = "scores";

typedef struct {
    RecordReader lines;
    const PackDirectories *packs;
    const ScoreTable *played; /* whose source is known to have that identity now; or NULL */
    char *last_source;        /* that was opened for its identity */
    uint64_t last_identity;
} ScoreReader;

/* Version 1 knew a pack only by its source, so that is opened to see what it holds. */
static uint64_t identity_of(ScoreReader *reader, const char *source)
{
    if (strcmp(source, SCORE_NONE) == 0)
        return NO_IDENTITY;
    if (!reader->last_source || strcmp(reader->last_source, source) != 0) {
        text_replace(&reader->last_source, source);
        reader->last_identity = loader_identity(reader->packs, source);
    }
    return reader->last_identity;
}

static bool read_score(ScoreReader *reader, const char *line, Score *score)
{
    if (!score_parse(line, score))
        return false;
    score->line_number = reader->lines.line_number;
    if (reader->played && strcmp(score->table.pack, reader->played->pack) == 0)
        score->table.identity = reader->played->identity;
    else if (!score->run)
        score->table.identity = identity_of(reader, score->table.pack);
    return true;
}

/* Among equals, the one that was entered first stays ahead. */
static int by_table_and_points(const void *first, const void *second)
{
    const Score *const a = first;
    const Score *const b = second;
    const int order = score_compare_tables(&a->table, &b->table);
    if (order != 0)
        return order;
    if (a->points != b->points)
        return a->points > b->points ? -1 : 1;
    return a->line_number - b->line_number;
}

static int by_names(const void *first, const void *second)
{
    const ScoreTable *const a = &((const Score *)first)->table;
    const ScoreTable *const b = &((const Score *)second)->table;
    int order = strcmp(a->game, b->game);
    if (order == 0)
        order = strcmp(a->pack, b->pack);
    if (order == 0)
        order = strcmp(a->mode, b->mode);
    return order != 0 ? order : by_table_and_points(first, second);
}

/* Of the sources that share a table, the shortest is shown, and a name rather than a path. */
static bool is_better_label(const char *source, const char *label)
{
    const bool is_path = strchr(source, '/');
    const bool label_is_path = strchr(label, '/');
    return is_path != label_is_path ? label_is_path : strlen(source) < strlen(label);
}

/* Ranks and labels the table that begins at `first`. Returns where it ends. */
static int rank_table(Scores *scores, int first)
{
    Score *const list = scores->list;
    const char *label = list[first].table.pack;
    int end = first;
    for (; end < scores->count && score_compare_tables(&list[end].table, &list[first].table) == 0;
         end++)
        if (is_better_label(list[end].table.pack, label))
            label = list[end].table.pack;
    for (int i = first; i < end; i++) {
        list[i].rank = i - first + 1;
        list[i].table.pack = label;
    }
    return end;
}

static void put_in_order(Scores *scores)
{
    if (scores->count == 0)
        return;
    qsort(scores->list, (size_t)scores->count, sizeof(Score), by_table_and_points);
    for (int first = 0; first < scores->count;)
        first = rank_table(scores, first);
    qsort(scores->list, (size_t)scores->count, sizeof(Score), by_names);
}

/* Takes the score over. */
typedef void Collector(Scores *scores, Score score, const ScoreTable *wanted);

static void collect_scores(Scores *scores, Score score, const ScoreTable *wanted)
{
    if (wanted && score_compare_tables(&score.table, wanted) != 0) {
        free(score.line);
        return;
    }
    scores->list = memory_grown(scores->list, scores->count, sizeof score);
    scores->list[scores->count++] = score;
}

static void collect_tables(Scores *scores, Score score, const ScoreTable *wanted)
{
    for (int i = scores->count - 1; i >= 0; i--) {
        Score *const kept = &scores->list[i];
        if (score_compare_tables(&kept->table, &score.table) != 0)
            continue;
        kept->line_number = score.line_number;
        const bool replaces = is_better_label(score.table.pack, kept->table.pack);
        free(replaces ? kept->line : score.line);
        if (replaces)
            *kept = score;
        return;
    }
    collect_scores(scores, score, wanted);
}

typedef enum { LOADED_ALL, LOADED_GOOD_LINES, LOAD_FAILED } Loading;

static Loading load(const Directories *directories, const ScoreTable *table, Collector *collect,
                    Scores *scores, Error *error)
{
    *scores = (Scores){0};
    ScoreReader reader = {.packs = &directories->packs, .played = table};
    if (!record_open(&reader.lines, &FORMAT, directories->scores, FILE_NAME, error))
        return LOAD_FAILED;
    Loading loading = LOADED_ALL;
    Score score;
    for (const char *line; (line = record_next_line(&reader.lines));) {
        if (read_score(&reader, line, &score)) {
            collect(scores, score, table);
        } else if (loading == LOADED_ALL) {
            loading = LOADED_GOOD_LINES;
            error_set(error,
                      "%s:%d: this line is not a score, and is passed over; put a tab between its "
                      "columns, or delete it",
                      reader.lines.path, reader.lines.line_number);
        }
    }
    free(reader.last_source);
    put_in_order(scores);
    return record_close(&reader.lines, error) ? loading : LOAD_FAILED;
}

bool scores_load(const Directories *directories, const ScoreTable *table, Scores *scores,
                 Error *error)
{
    return load(directories, table, collect_scores, scores, error) == LOADED_ALL;
}

bool scores_load_tables(const Directories *directories, Scores *scores, Error *error)
{
    return load(directories, NULL, collect_tables, scores, error) == LOADED_ALL;
}

void scores_free(Scores *scores)
{
    for (int i = 0; i < scores->count; i++)
        free(scores->list[i].line);
    free(scores->list);
    *scores = (Scores){0};
}

static bool is_same_run(const Score *old, const Score *new)
{
    return old->run && strcmp(old->run, new->run) == 0;
}

/* Copies the file, with the new score in place of its run's or else at the end. */
static bool rewrite(const Directories *directories, const Score *new, int dropped_line,
                    Error *error)
{
    ScoreReader reader = {.packs = &directories->packs, .played = &new->table};
    Replacement replacement;
    if (!record_begin_copy(&replacement, &reader.lines, &FORMAT, directories->scores, FILE_NAME,
                           error))
        return false;
    bool entered = false;
    Score old;
    for (const char *line; (line = record_next_line(&reader.lines));) {
        if (!read_score(&reader, line, &old)) {
            fprintf(replacement.out, "%s\n", line);
            continue;
        }
        entered |= is_same_run(&old, new);
        if (old.line_number != dropped_line)
            score_print(replacement.out, is_same_run(&old, new) ? new : &old);
        free(old.line);
    }
    if (!entered)
        score_print(replacement.out, new);
    free(reader.last_source);
    return record_finish_copy(&replacement, &reader.lines, error);
}

/* A new score pushes at most one out, so two full tables that turn out to be one lose nothing. */
static bool enter(const Directories *directories, const Scores *table, const Score *score,
                  int *rank, Error *error)
{
    *rank = 1;
    bool replaces = false;
    for (int i = 0; i < table->count && !replaces; i++) {
        replaces = is_same_run(&table->list[i], score);
        if (!replaces && table->list[i].points >= score->points)
            ++*rank;
    }
    const bool is_full = !replaces && table->count >= SCORES_PER_TABLE;
    if (is_full && *rank > table->count) {
        *rank = 0;
        return true;
    }
    return rewrite(directories, score, is_full ? table->list[table->count - 1].line_number : 0,
                   error);
}

bool scores_enter(const Directories *directories, const Score *score, int *rank, Error *error)
{
    int lock = -1;
    Scores table = {0};
    const bool entered =
        record_lock(directories->scores, &lock, error) &&
        load(directories, &score->table, collect_scores, &table, error) != LOAD_FAILED &&
        enter(directories, &table, score, rank, error);
    scores_free(&table);
    directory_unlock(lock);
    return entered;
}

static bool line_passes(const char *line, TableTest *test, const void *context)
{
    Score score;
    if (!score_parse(line, &score))
        return false;
    const bool passes = test(&score.table, context);
    free(score.line);
    return passes;
}

static bool drop_tables(const char *directory, TableTest *is_dropped, const void *context,
                        Error *error)
{
    RecordReader reader;
    Replacement replacement;
    if (!record_begin_copy(&replacement, &reader, &FORMAT, directory, FILE_NAME, error))
        return false;
    bool is_changed = false;
    for (const char *line; (line = record_next_line(&reader));) {
        if (line_passes(line, is_dropped, context))
            is_changed = true;
        else
            fprintf(replacement.out, "%s\n", line);
    }
    if (is_changed)
        return record_finish_copy(&replacement, &reader, error);
    replacement_abandon(&replacement);
    return record_close(&reader, error);
}

bool scores_drop_tables(const Directories *directories, TableTest *is_dropped, const void *context,
                        Error *error)
{
    int lock = -1;
    const bool done = record_lock(directories->scores, &lock, error) &&
                      drop_tables(directories->scores, is_dropped, context, error);
    directory_unlock(lock);
    return done;
}
