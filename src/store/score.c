#include "store/score.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "core/game.h"
#include "levels/catalog.h"
#include "levels/pack.h"

enum { GAME, PACK, MODE, POINTS, LEVEL, NAME, DATE, IDENTITY, RUN, COLUMN_COUNT };

bool score_parse(const char *line, Score *score)
{
    char *const copy = text_copy(line);
    char *rest = copy;
    const char *columns[COLUMN_COUNT];
    for (int i = 0; i < COLUMN_COUNT; i++)
        columns[i] = strsep(&rest, "\t");
    *score = (Score){.table = {.game = columns[GAME], .pack = columns[PACK], .mode = columns[MODE]},
                     .name = columns[NAME],
                     .date = columns[DATE],
                     .run = columns[RUN],
                     .line = copy};
    int64_t level = 0;
    const bool parsed = !rest && columns[DATE] &&
                        text_to_number(columns[POINTS], 0, SCORE_MAX, &score->points) &&
                        text_to_number(columns[LEVEL], 0, INT32_MAX, &level) &&
                        (!columns[IDENTITY] ||
                         (columns[RUN] && text_to_bits(columns[IDENTITY], &score->table.identity)));
    score->level = (int)level;
    if (parsed)
        score->table.pack = catalog_present_source(score->table.pack, score->table.identity);
    else
        free(copy);
    return parsed;
}

void score_print(FILE *out, const Score *score)
{
    text_print_field(out, score->table.game, '\t');
    text_print_field(out, score->table.pack, '\t');
    text_print_field(out, score->table.mode, '\t');
    fprintf(out, "%" PRId64 "\t%d\t", score->points < SCORE_MAX ? score->points : SCORE_MAX,
            score->level);
    text_print_field(out, score->name, '\t');
    text_print_field(out, score->date, '\t');
    fprintf(out, "%016" PRIx64 "\t", score->table.identity);
    text_print_field(out, score->run ? score->run : SCORE_NONE, '\n');
}

static int compare_packs(const ScoreTable *a, const ScoreTable *b)
{
    if (a->identity != b->identity)
        return a->identity < b->identity ? -1 : 1;
    return a->identity == NO_IDENTITY ? strcmp(a->pack, b->pack) : 0;
}

int score_compare_tables(const ScoreTable *a, const ScoreTable *b)
{
    int order = compare_packs(a, b);
    if (order == 0)
        order = strcmp(a->game, b->game);
    return order != 0 ? order : strcmp(a->mode, b->mode);
}
