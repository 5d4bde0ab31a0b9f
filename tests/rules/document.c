/* The editor's undo and redo. */
#include "editor/document.h"
#include "base/text.h"
#include "core/rng.h"
#include "support/court.h"
#include "support/harness.h"

static Level titled(int number)
{
    Level level = level_new();
    text_replace(&level.title, scratch_format("%d", number));
    return level;
}

static const char *titles(const Document *document)
{
    const char *all = "";
    for (int i = 0; i < document->pack.count; i++)
        all = scratch_format("%s %s", all, document->pack.levels[i].title);
    return all;
}

TEST(any_edits_undo_and_redo_through_the_same_states)
{
    enum { EDITS = 200 };
    Document document = {.pack = pack_copy(court_pack("classic"))};
    const char *states[EDITS + 1] = {titles(&document)};
    Rng rng = {1};
    for (int i = 1; i <= EDITS; i++) {
        const int kind = rng_below(&rng, 4);
        document.current = rng_below(&rng, document.pack.count);
        if (kind == 0)
            document_replace(&document, titled(i), false);
        else if (kind == 1 && document.pack.count > 1)
            document_remove(&document);
        else if (kind == 2)
            document_move(&document, rng_below(&rng, document.pack.count));
        else
            document_insert_after(&document, titled(i));
        states[i] = titles(&document);
    }
    for (int i = EDITS - 1; i >= 0; i--)
        EXPECT(document_undo(&document) && strcmp(titles(&document), states[i]) == 0);
    EXPECT(!document_undo(&document) && !document_is_changed(&document));
    for (int i = 1; i <= EDITS; i++)
        EXPECT(document_redo(&document) && strcmp(titles(&document), states[i]) == 0);
    EXPECT(!document_redo(&document));
    document_free(&document);
}

TEST(a_stroke_is_one_step_and_a_new_edit_forgets_the_saved_future)
{
    Document document = {.pack = pack_copy(court_pack("level: a\nR"))};
    document_replace(&document, titled(1), false);
    document_replace(&document, titled(2), true);
    document.edits_saved = document.edits_done;
    EXPECT(document_undo(&document));
    ck_assert_str_eq(titles(&document), " a");
    document_replace(&document, titled(3), false);
    EXPECT(document_is_changed(&document) && !document_redo(&document));
    document_free(&document);
}
