#include "store/drafts.h"

#include <stdlib.h>
#include <string.h>

#include "base/archive.h"
#include "base/text.h"
#include "levels/lvl.h"
#include "store/record.h"

static const RecordFormat FORMAT = {.kind = "draft", .version = 2, .keeps_line_ends = true};

static void archive_heading(Draft *draft, int version, Archive *archive)
{
    archive_text(archive, "file", &draft->target);
    if (version >= 2)
        archive_bits(archive, "file hash", &draft->target_hash);
}

bool drafts_save(const char *directory, const Draft *draft, Error *error)
{
    Replacement replacement;
    if (!record_begin(&replacement, &FORMAT, directory, draft->name, error))
        return false;
    Draft heading = *draft;
    archive_heading(&heading, FORMAT.version, &(Archive){.out = replacement.out});
    lvl_write(replacement.out, &draft->pack);
    return replacement_finish(&replacement, error);
}

static bool load(const char *directory, const char *name, Draft *draft, Error *error)
{
    char *text = NULL;
    int version = 0;
    if (!record_read_whole(&FORMAT, directory, name, &text, &version, error))
        return false;
    if (!text)
        return true;
    *draft = (Draft){.name = text_copy(name), .pack = pack_new()};
    Archive archive = {.rest = text};
    archive_heading(draft, version, &archive);
    /* The file that is being edited may have mistakes, and its draft keeps them. */
    Findings findings = findings_new("");
    const bool parsed = !archive.damaged &&
                        lvl_read_leniently(archive.rest, &draft->pack, &findings) &&
                        draft->pack.count > 0;
    findings_free(&findings);
    free(text);
    return parsed || record_refuse_damaged(directory, name, error);
}

bool drafts_find(const char *directory, const char *target, Draft *draft, Claim *claim,
                 Error *error)
{
    *draft = (Draft){0};
    *claim = (Claim){0};
    Names names = record_list(directory);
    bool all_read = true;
    for (int i = names.count - 1; i >= 0 && !draft->name; i--) {
        if (!claim_take(claim, directory, names.list[i]))
            continue;
        const bool read = load(directory, names.list[i], draft, error);
        all_read &= read;
        if (!read || !draft->name || (target && strcmp(draft->target, target) != 0)) {
            drafts_free(draft);
            claim_release(claim);
        }
    }
    directory_free_names(&names);
    return all_read;
}

void drafts_free(Draft *draft)
{
    free(draft->name);
    free(draft->target);
    pack_free(&draft->pack);
    *draft = (Draft){0};
}
