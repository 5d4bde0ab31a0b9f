#include "store/drafts.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "levels/lvl.h"

static bool parse(char *body, void *subject)
{
    Draft *const draft = subject;
    const char *const target = record_take_value(&body, "file");
    if (!target)
        return false;
    draft->target = text_copy(target);
    draft->pack = pack_new();
    Error ignored;
    return lvl_read(body, "", &draft->pack, &ignored);
}

static void print(FILE *out, const void *subject)
{
    const Draft *const draft = subject;
    fputs("file: ", out);
    record_print_text(out, draft->target);
    fputc('\n', out);
    lvl_write(out, &draft->pack);
}

const RecordFormat DRAFT_FORMAT = {"draft", 1, parse, print};

bool drafts_save(const char *directory, const char *target, const Pack *pack, Error *error)
{
    Draft draft = {record_new_name(), text_copy(target), *pack};
    const bool saved =
        record_write(&DRAFT_FORMAT, directory, draft.name, &draft, NULL, NULL, error);
    free(draft.name);
    free(draft.target);
    return saved;
}

bool drafts_find(const char *directory, const char *target, Draft *draft, Error *error)
{
    *draft = (Draft){0};
    int count = 0;
    char **const names = directory ? file_list(directory, &count) : NULL;
    bool all_read = true;
    while (count-- > 0) {
        Draft candidate = {.name = names[count]};
        const bool read =
            draft->name || record_read(&DRAFT_FORMAT, directory, candidate.name, &candidate, error);
        all_read &= read;
        if (read && candidate.target && (!target || strcmp(candidate.target, target) == 0))
            *draft = candidate;
        else
            drafts_free(&candidate);
    }
    free(names);
    return all_read;
}

void drafts_free(Draft *draft)
{
    free(draft->name);
    free(draft->target);
    pack_free(&draft->pack);
    *draft = (Draft){0};
}
