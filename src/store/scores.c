#include "store/scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

static const char FILE_NAME[] = "scores";

static int compare_tables(const ScoreTable *a, const ScoreTable *b)
{
    int order = strcmp(a->game, b->game);
    if (order == 0)
        order = strcmp(a->pack, b->pack);
    return order != 0 ? order : strcmp(a->mode, b->mode);
}

/* Among equals, the one that stood earlier in the file stays ahead. */
static int in_list_order(const void *first, const void *second)
{
    const Score *const a = first;
    const Score *const b = second;
    const int order = compare_tables(&a->table, &b->table);
    if (order != 0)
        return order;
    if (a->points != b->points)
        return a->points > b->points ? -1 : 1;
    return (a->name > b->name) - (a->name < b->name);
}

static Score *insert(Scores *scores, int index)
{
    scores->list = memory_grown(scores->list, scores->count, sizeof(Score));
    Score *const slot = &scores->list[index];
    memmove(slot + 1, slot, (size_t)(scores->count++ - index) * sizeof(Score));
    return slot;
}

static bool parse_score(char *line, Scores *scores)
{
    enum { GAME, PACK, MODE, POINTS, LEVEL, NAME, DATE, COLUMNS };
    const char *columns[COLUMNS];
    for (int i = 0; i < COLUMNS; i++)
        columns[i] = strsep(&line, "\t");
    int64_t points = 0;
    int64_t level = 0;
    if (line || !columns[DATE] || !text_to_number(columns[POINTS], 0, SCORE_MAX, &points) ||
        !text_to_number(columns[LEVEL], 0, INT32_MAX, &level))
        return false;
    *insert(scores, scores->count) = (Score){{columns[GAME], columns[PACK], columns[MODE]},
                                             points,
                                             (int)level,
                                             columns[NAME],
                                             columns[DATE],
                                             0};
    return true;
}

static void rank_all(Scores *scores)
{
    for (int i = 0; i < scores->count; i++) {
        Score *const score = &scores->list[i];
        const bool follows = i > 0 && compare_tables(&score[-1].table, &score->table) == 0;
        score->rank = follows ? score[-1].rank + 1 : 1;
    }
}

static bool parse(char *body, void *subject)
{
    Scores *const scores = subject;
    body = scores->text = text_copy(body);
    for (char *line; (line = text_take_line(&body));)
        if (*line && !parse_score(line, scores))
            return false;
    if (scores->count > 0)
        qsort(scores->list, (size_t)scores->count, sizeof(Score), in_list_order);
    rank_all(scores);
    return true;
}

static void print_column(FILE *out, const char *text, char end)
{
    record_print_text(out, text);
    fputc(end, out);
}

static void print(FILE *out, const void *subject)
{
    const Scores *const scores = subject;
    for (int i = 0; i < scores->count; i++) {
        const Score *const score = &scores->list[i];
        if (score->rank > SCORES_PER_TABLE)
            continue;
        print_column(out, score->table.game, '\t');
        print_column(out, score->table.pack, '\t');
        print_column(out, score->table.mode, '\t');
        fprintf(out, "%" PRId64 "\t%d\t", score->points, score->level);
        print_column(out, score->name, '\t');
        print_column(out, score->date, '\n');
    }
}

const RecordFormat SCORES_FORMAT = {"scores", 1, parse, print};

bool scores_load(const char *directory, Scores *scores, Error *error)
{
    *scores = (Scores){0};
    const bool read = record_read(&SCORES_FORMAT, directory, FILE_NAME, scores, error);
    if (!read)
        scores_free(scores);
    return read;
}

int scores_find_table(const Scores *scores, const ScoreTable *table, int *length)
{
    int first = 0;
    *length = 0;
    for (int i = 0; i < scores->count; i++) {
        const int order = compare_tables(&scores->list[i].table, table);
        first += order < 0;
        *length += order == 0;
    }
    return first;
}

int scores_rank(const Scores *scores, const ScoreTable *table, int64_t points)
{
    int length = 0;
    const int first = scores_find_table(scores, table, &length);
    int better = 0;
    while (better < length && scores->list[first + better].points >= points)
        better++;
    return better + 1;
}

static void add_score(void *subject, const void *argument)
{
    Scores *const scores = subject;
    const Score *const score = argument;
    int length = 0;
    const int first = scores_find_table(scores, &score->table, &length);
    Score *const slot =
        insert(scores, first + scores_rank(scores, &score->table, score->points) - 1);
    *slot = *score;
    if (slot->points > SCORE_MAX)
        slot->points = SCORE_MAX;
    rank_all(scores);
}

bool scores_add(const char *directory, const Score *score, Error *error)
{
    Scores scores = {0};
    const bool added =
        record_write(&SCORES_FORMAT, directory, FILE_NAME, &scores, add_score, score, error);
    scores_free(&scores);
    return added;
}

void scores_free(Scores *scores)
{
    free(scores->list);
    free(scores->text);
    *scores = (Scores){0};
}
