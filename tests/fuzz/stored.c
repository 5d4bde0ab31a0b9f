#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "fuzz/fuzz.h"
#include "store/drafts.h"
#include "store/runs.h"
#include "store/settings.h"

/* What is read must print as something that can be read again, here into `again`. */
static void read_and_reprint(const RecordFormat *format, void *subject, void *again,
                             const uint8_t *data, size_t size)
{
    char *const text = fuzz_text(data, size);
    Error error;
    if (record_parse(format, text, "", subject, &error)) {
        char *body = NULL;
        size_t length = 0;
        FILE *const out = memory_checked(open_memstream(&body, &length));
        format->print(out, subject);
        fclose(out);
        const bool read = format->parse(body, again);
        assert(read);
        free(body);
    }
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Settings settings[2] = {SETTINGS_DEFAULT, SETTINGS_DEFAULT};
    Scores scores[2] = {0};
    SavedRun runs[2] = {0};
    Draft drafts[2] = {0};
    read_and_reprint(&SETTINGS_FORMAT, &settings[0], &settings[1], data, size);
    read_and_reprint(&SCORES_FORMAT, &scores[0], &scores[1], data, size);
    read_and_reprint(&RUN_FORMAT, &runs[0], &runs[1], data, size);
    read_and_reprint(&DRAFT_FORMAT, &drafts[0], &drafts[1], data, size);
    for (int i = 0; i < 2; i++) {
        scores_free(&scores[i]);
        runs_free_one(&runs[i]);
        drafts_free(&drafts[i]);
    }
    return 0;
}
