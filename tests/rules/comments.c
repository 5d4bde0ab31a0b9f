/* Saving leaves an author's text as it was, but for what has been edited. */
#include "base/text.h"
#include "levels/lvl.h"
#include "support/court.h"
#include "support/harness.h"

static const char *saved(const Pack *pack)
{
    FILE *const out = fopen("saved.lvl", "w");
    EXPECT(out);
    lvl_write(out, pack);
    fclose(out);
    return scratch_read("saved.lvl");
}

/* The text, saved after its first level has been edited to be like another. */
static const char *edited(const char *text, const char *wanted)
{
    Pack pack = pack_copy(court_pack(text));
    Level level = level_copy(court_pack(wanted)->levels);
    text_replace(&level.text, pack.levels->text);
    level_free(pack.levels);
    *pack.levels = level;
    const char *const result = saved(&pack);
    pack_free(&pack);
    return result;
}

static const char *const UNTIDY[] = {
    "\xef\xbb\xbf; a\r\n\r\nPACK : p \r\n; b\r\nLevel:x\r\n r  g(wide)\r\n  ; c\r\n\r\n; d",
    "\"35,35,5,25,10,--#R||!W@BG\",\r\"35,35,5,25,10,R\",\r",
    "level:\nboss: 240,60,9,B\nattack: none\nmove: 0,0,3\nslide: 1,1,5,5\nR\nauthor: Gr\xf6\n\n\n",
};

TEST_EACH(what_was_not_edited_is_saved_byte_for_byte, COUNT_OF(UNTIDY))
{
    ck_assert_str_eq(saved(court_pack(UNTIDY[row])), UNTIDY[row]);
}

#define NUMBERS "35,35,5,25,10,\n"

static const char *const EDITS[][3] = {
    /* A title: nothing else is respelt. */
    {"; a\nlevel: Old\n; b\nPAR:9\n; c\nrr\n; d\n", "level: New\npar: 9\nRR",
     "; a\nlevel: New\n; b\nPAR:9\n; c\nrr\n; d\n"},
    /* One heading goes and another comes. */
    {"level:\r\n; a\r\npar: 9\r\n; b\r\nR", "level:\nworld: reef\nR",
     "level:\r\n; a\r\nworld: reef\r\n; b\r\nR"},
    /* A brick among rows that are alike, and a row at the end. */
    {"level:\n; 1\nRR\n; 2\nRR\n; 3\nRR\n; end", "level:\nRR\nRB\nRR\nG",
     "level:\n" NUMBERS "; 1\nR R\n; 2\nR B\n; 3\nR R\nG -\n; end"},
    /* The rows move down. */
    {"level:\n; red\nR\n; blue\nB\n", "level:\n-\nR\nB",
     "level:\n" NUMBERS "-\n; red\nR\n; blue\nB\n"},
    /* A row goes. */
    {"level:\nR\n; blue\nB\n; green\nG\n", "level:\nR\nG",
     "level:\n" NUMBERS "R\n; blue\n; green\nG\n"},
    /* Several rows on a line, in a level that begins with its numbers. */
    {"; a\n35,35,5,25,10,R||B\n; green\nG\n", "level: T\nR\n-\nB\nY",
     "; a\nlevel: T\n" NUMBERS "R\n-\nB\n; green\nY\n"},
    /* A creature goes, and the other's lines were in an order of the author's own. */
    {"level:\n; bee\ncreature: 99,99,1\n; moth\ncreature: 200,99,2\n; bites\nattack: aim,3\n"
     "shape: M.M\n; legs\nshape: m.m\n; flies\nmove: 9,0,5\n; sways\nslide: 1, 1, 5, 5\nR\n",
     "level:\ncreature: 200,99,2\nshape: M.M\nshape: mmm\nmove: 9,0,5\nattack: aim,4\n"
     "slide: 1,1,5,5\nR",
     "level:\n; bee\n; moth\ncreature: 200,99,2\nshape: M.M\n; legs\nshape: mmm\n; flies\n"
     "move: 9,0,5\n; bites\nattack: aim,4\n; sways\nslide: 1, 1, 5, 5\nR\n"},
};

TEST_EACH(comments_stay_by_their_lines_through_an_edit, COUNT_OF(EDITS))
{
    ck_assert_str_eq(edited(EDITS[row][0], EDITS[row][1]), EDITS[row][2]);
}

TEST(editing_the_head_keeps_its_comments_and_mistakes)
{
    Pack pack = pack_new();
    Findings findings = findings_new("");
    EXPECT(lvl_read_leniently("; a\npack: P\ntitle: T\n; b\nauthor: A\nauthor: B\n\nlevel:\nR",
                              &pack, &findings));
    text_replace(&pack.author, "C");
    pack.world = WORLD_REEF;
    ck_assert_str_eq(saved(&pack),
                     "; a\npack: P\ntitle: T\n; b\nauthor: C\nauthor: B\nworld: reef\n\nlevel:\nR");
    findings_free(&findings);
    pack_free(&pack);
}

static const char *const SWAPS[][2] = {
    {"; top\n\n; on A\nlevel: A\nR\n; under A\n\n; on B\nlevel: B\nB",
     "; top\n\n; on B\nlevel: B\nB\n\n; on A\nlevel: A\nR\n; under A\n"},
    {"35,35,5,25,10,R\nlevel:\ndraft:\n", "level:\ndraft:\nlevel:\n35,35,5,25,10,R\n"},
};

TEST_EACH(a_level_moves_with_its_comments_and_never_joins_another, COUNT_OF(SWAPS))
{
    Pack pack = pack_copy(court_pack(SWAPS[row][0]));
    pack_insert(&pack, 1, pack_remove(&pack, 0));
    ck_assert_str_eq(saved(&pack), SWAPS[row][1]);
    pack_free(&pack);
}
