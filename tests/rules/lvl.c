/* Reading and writing .lvl files. */
#include "levels/lvl.h"
#include "support/court.h"
#include "support/harness.h"

static const char *written(const Pack *pack)
{
    FILE *const out = fopen("written.lvl", "w");
    EXPECT(out);
    lvl_spell_pack(out, pack);
    fclose(out);
    return scratch_read("written.lvl");
}

static const char *refusal(const char *text)
{
    Pack pack = pack_new();
    Error error;
    EXPECT(!lvl_read(text, "f", &pack, &error));
    pack_free(&pack);
    return scratch_format("%s", error.message);
}

static const char ARROW[] = "pack:\n\nlevel:\n35,35,5,25,10,\n -  - #R\n -  -  -\n!W @B  G\n";
static const char *const FORMS[] = {
    "35,35,5,25,10,--#R||!W@BG",
    "\"35,35,5,25,10,--#R||!W@BG\",\n",
    "  '35, 35, 5, 25, 10, - - #R | | !W @B G' , ",
    "“35,35,5,25,10,--#R||!W@BG”",
    "level:\n--#R\n-\n!W@BG\n",
    "level:\n\n35,35,5,25,10\n--#R|\n|\n\n!W@BG|\n",
    "LEVEL :\n--#r\n---\n!w\t@b g",
    "\xef\xbb\xbflevel:\r\n--#R\r\n-\r\n!W@BG\r\n\r\n",
    "level:\r--#R\r-\r!W@BG\r",
    "level:\n-\u00a0-\u00a0#R\n-\n!W@BG   \n",
};

TEST_EACH(every_form_of_a_level_reads_the_same, COUNT_OF(FORMS))
{
    ck_assert_str_eq(written(court_pack(FORMS[row])), ARROW);
}

TEST(numbers_begin_a_level_unless_they_follow_its_heading)
{
    const Pack *const pack =
        court_pack("level: A\n; c\n1,2,3,20,9,\nR\n35,35,5,25,10,BB\nlevel: C\nGGG");
    EXPECT(pack->count == 3);
    const Box box = grid_brick_box(court_grid_of(&pack->levels[0]), 0);
    EXPECT(box.left == 1 && box.top == 2 && box.right == 21 && box.bottom == 11);
    EXPECT(!*pack->levels[1].title && pack->levels[1].columns == 2);
    EXPECT(*pack->levels[2].title == 'C' && pack->levels[2].layout.x == 35);
}

TEST(the_standard_spelling_has_every_title_brick_and_pickup)
{
    static const char TIDY[] = "pack: Façade: \"two\"\nauthor: A. Player\n\n"
                               "level: Één\nauthor: B\nfield: 420,330,315\n0,0,0,30,15,\n"
                               "    *O    +#G    ?@C     &M\n    =S     ~T   -(+) +@K($)\n\n"
                               "level:\ndraft: nothing to break yet\n35,35,5,25,10,\n";
    ck_assert_str_eq(written(court_pack(
                         "; About the pack.\npack: Façade: \"two\"\nauthor: A. Player\n; Before.\n"
                         "level: Één\nauthor: B\nfield: 420, 330, 315\n0,0,0,30,15,\n*O+#G?@C&M\n"
                         "  ; Among.\n=S~T-(life)+@K ( Points )\nlevel:\ndraft:\n; At the end.")),
                     TIDY);
    ck_assert_str_eq(written(court_pack(TIDY)), TIDY);
}

TEST(a_world_is_kept_and_a_levels_own_comes_before_the_packs)
{
    static const char TIDY[] = "pack:\nworld: forge\n\nlevel:\nworld: "
                               "reef\n35,35,5,25,10,\nR\n\nlevel:\n35,35,5,25,10,\nB\n";
    const Pack *const pack = court_pack("World: FORGE\nlevel:\nworld:reef\nR\nlevel:\nB");
    EXPECT(pack_world(pack, 0) == WORLD_REEF && pack_world(pack, 1) == WORLD_FORGE);
    EXPECT(pack_identity(pack) == pack_identity(court_pack("level:\nR\nlevel:\nB")));
    Pack copy = pack_copy(pack);
    ck_assert_str_eq(written(&copy), TIDY);
    pack_free(&copy);
}

TEST(levels_that_name_no_world_go_through_them_six_at_a_time)
{
    const Pack *const classic = court_pack("classic");
    EXPECT(pack_world(classic, 5) == WORLD_DUSK && pack_world(classic, 6) == WORLD_REEF);
    EXPECT(world_by_number(35) == WORLD_AURORA && world_by_number(36) == WORLD_DUSK);
}

static const struct {
    const char *text, *message;
} FAULTS[] = {
    {"", "f:1:1: no levels"},
    {"level:\nRRX", "f:2:3: unknown character 'X'; use a colour"},
    {"level: é\n é", "f:2:2: unknown character 'é'"},
    {"level:\nR\033[2J", "f:2:2: a control code (U+001B)"},
    {"level:\nR @ B", "f:2:3: the prefix '@' has no colour; put one directly after it"},
    {"level:\nR#", "f:2:2: the prefix '#' has no colour"},
    {"# a note\nlevel:\nR", "f:1:1: the prefix '#' has no colour"},
    {"# a note\nlevel:\nR", "begin the line with ;"},
    {"level:\n#comment", "begin the line with ;"},
    {"#comment\nlevel:\nR", "begin the line with ;"},
    {"level:\nRR ; note", "f:2:4: a comment must have a line to itself"},
    {"RRR", "f:1:1: bricks before any level"},
    {"level:\nRRRRRRRRRRRRRRRR", "f:2:16: this brick is outside the field"},
    {"35,275,5,25,10,R", "f:1:16: this brick is in the paddle's lane"},
    {"level: a\nR\n\nlevel: b\n!R-\nlevel:\nR", "f:4:1: level 2 has nothing to break"},
    {"35,35,5,25,RRR", "f:1:12: the height is missing"},
    {"35,35,5,25,10,7,R", "f:1:15: one number too many"},
    {"35,35,5.5,25,10,R", "f:1:7: the gap must be a whole number"},
    {"-5,35,5,25,10,R", "f:1:1: the x must be a whole number from 0"},
    {"35,99999999999999999999,5,25,10,R", "f:1:4: the y must be a whole number"},
    {"35;35;5;25;10;R", "f:1:3: a comma must follow the x"},
    {"35,35,1,6,10,R", "f:1:1: these bricks are too small"},
    {"level:\nworld: dsuk\nR",
     "f:2:8: unknown world 'dsuk'; use dusk, reef, grove, forge, orbit or aurora"},
    {"world:\nlevel:\nR", "f:1:7: unknown world ''"},
    {"level:\nworld: dusk\nworld: reef\nR", "f:3:1: a second 'world:' line"},
    {"level:\nR\nworld: dusk", "f:3:1: 'world:' is out of place"},
    {"title: x", "f:1:1: unknown heading 'title:'"},
    {"level:\nR\npack: x", "f:3:1: 'pack:' after a level"},
    {"author: x\nauthor: y", "f:2:1: a second 'author:' line"},
    {"level:\nR\nfield: 480,320,300", "f:3:1: 'field:' is out of place"},
    {"level:\nfield: 480,320,315\nR", "the paddle is outside the field"},
    {"level:\nR(gun)", "f:2:2: unknown pickup 'gun'"},
    {"level:\nR(W", "f:2:2: this pickup has no closing )"},
};

TEST_EACH(a_fault_gets_its_place_cause_and_cure, COUNT_OF(FAULTS))
{
    EXPECT_WITHIN(refusal(FAULTS[row].text), FAULTS[row].message);
}

static const char *repeated(const char *start, const char *piece, int count)
{
    char *const text = scratch_zeroed(strlen(start) + strlen(piece) * (size_t)count + 1);
    for (char *end = stpcpy(text, start); count-- > 0;)
        end = stpcpy(end, piece);
    return text;
}

TEST(the_limits_hold_exactly)
{
    static const char WIDE[] = "level:\nfield: 1280,1280,1200\n0,0,0,8,8,\n";
    EXPECT(court_pack(repeated("", "level:\nR\n", 10000))->count == 10000);
    EXPECT_WITHIN(refusal(repeated("", "level:\nR\n", 10001)),
                  "f:20001:1: more than the limit of 10000 levels");
    EXPECT(court_pack(repeated(WIDE, "R", 64))->levels[0].columns == 64);
    EXPECT_WITHIN(refusal(repeated(WIDE, "R", 65)), "f:4:65: more than the limit of 64");
    EXPECT_WITHIN(refusal(repeated(WIDE, "R\n", 65)), "f:68:1: more than the limit of 64");
}
