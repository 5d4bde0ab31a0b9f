/* Bytes to inputs. */
#include <math.h>

#include "support/harness.h"
#include "term/decoder.h"

static const char *describe(const Input *input)
{
    static const char *const KINDS[] = {[INPUT_KEY] = "",
                                        [INPUT_CONTROL_KEY] = "^",
                                        [INPUT_KEY_RELEASED] = "up:",
                                        [INPUT_PASTED] = "+",
                                        [INPUT_MOUSE_MOVED] = "move",
                                        [INPUT_MOUSE_PRESSED] = "press",
                                        [INPUT_MOUSE_RELEASED] = "release",
                                        [INPUT_WHEEL] = "wheel:",
                                        [INPUT_FOCUS_LOST] = "blur",
                                        [INPUT_STATUS_REPLY] = "reply",
                                        [INPUT_KITTY_REPLY] = "kitty",
                                        [INPUT_IDENTITY_REPLY] = "identity",
                                        [INPUT_POSITION_REPLY] = "position"};
    static const char *const KEYS[] = {"Up",  "Down", "Right", "Left", "Home",
                                       "End", "PgUp", "PgDn",  "Del"};
    if (input_is_mouse(input))
        return scratch_format("%s%d@%d,%d", KINDS[input->kind], input->button, input->column,
                              input->row);
    const int key = input->key;
    const char *const name = key >= INPUT_UP ? KEYS[key - INPUT_UP]
                             : key == 0
                                 ? ""
                                 : scratch_format(key > ' ' && key != 0x7f ? "%lc" : "#%d", key);
    const char *const text =
        input->text && input->text != key ? scratch_format("(%lc)", input->text) : "";
    return scratch_format("%s%s%s", KINDS[input->kind], name, text);
}

/* There is a delay before the byte at `split`. */
static const char *decoded(const char *bytes, size_t split, double delay)
{
    Decoder decoder = {0};
    Input inputs[DECODER_INPUTS_MAX];
    const char *all = "";
    for (size_t i = 0; i <= strlen(bytes); i++) {
        const double now = !bytes[i] ? 100 : i >= split ? 1 + delay : 1;
        if (decoder_expire(&decoder, now, inputs))
            all = scratch_format("%s %s", all, describe(inputs));
        const int count =
            bytes[i] ? decoder_feed(&decoder, (unsigned char)bytes[i], now, inputs) : 0;
        for (int j = 0; j < count; j++)
            all = scratch_format("%s %s", all, describe(&inputs[j]));
    }
    return all + (*all != '\0');
}

static const char *const CASES[][2] = {
    {"aD ?", "a d(D) #32 ?"},
    {"\r\n\x7f\b\x03\x1a\x1c", "#13 #13 #127 #127 ^c ^z ^\\"},
    {"é\xff"
     "ф",
     "é ф"},
    {"\033[D\033OC\033[1;2A", "Left Right Up"},
    {"\033[3~\033[5~\033[H\033[4~\033[15~\033[[A", "Del PgUp Home End"},
    {"\033\033[0nq", "#27 reply q"},
    /* Alt and Super, as bytes and under the kitty protocol. */
    {"\033dx\033éx\033\033[Dx\033\rx\033\177x", "x x x x x"},
    {"\033[100;3u\033[113;9u\033[1;3D\033[100;3:3u", "up:d"},
    /* Strings, and sequences that are not ours. */
    {"\033]11;rgb:0/0/0\033\\a\033]0;pé\007a\033P1$r0m\033\\a\033_Gi=1;OK\033\\a", "a a a a"},
    {"\033Pq\033[Da", "Left a"},
    {"\033(B\033[?2026;2$y\033[8;24;80t\033[?1;2A\033[2 A\033[=1Da", "a"},
    {"\033[>41;379;0c\033[3;2R", "identity position"},
    /* Pastes. */
    {"\033[200~dé\r\033[A\014s\033[201~q", "+(d) +(é) +(s) q"},
    {"\033[200~a\033[0n\003q", "+(a) reply ^c q"},
    /* The keypad, and text that comes with a key. */
    {"\033[57409;129;46u\033[57412u\033[57413;129;43u\033[57426u\033On\033OM", ". - + Del . #13"},
    {"\033[101;;233u\033[0;;229u\033[107;;2325:2381u", "e(é) å k(क) +(्)"},
    {"\033[1;1:2D\033[1;1:3D\033[1;129:3C", "Left up:Left up:Right"},
    {"\033[97u\033[97;1:2u\033[97;1:3u", "a a up:a"},
    {"\033[97;129u\033[97;65u\033[97:65;2u", "a a(A) a(A)"},
    {"\033[47:63;2u\033[47;1:3u", "? up:/"},
    {"\033[1092::97u\033[1092::97;1:3u", "a(ф) up:a(ф)"},
    {"\033[113::97u", "q"},
    {"\033[99;5u\033[122;133u\033[1089::99;5u", "^c ^z ^c(с)"},
    {"\033[27u\033[13u\033[32u\033[57417u\033[57414u", "#27 #13 #32 Left #13"},
    {"\033[57441;2u\033[57358;65u", ""},
    {"\033[<35;10;5M\033[<0;1;2M\033[<32;2;2M\033[<0;2;2m\033[<2;3;3M",
     "move0@9,4 press1@0,1 move1@1,1 release0@1,1 press2@2,2"},
    {"\033[<64;1;1M\033[<65;1;1M\033[M aD", "wheel:Up wheel:Down press1@64,35"},
    {"\033[O\033[I\033[0n\033[?15u\033[?62;4c", "blur reply kitty"},
    {"\033[1;\x03"
     "a",
     "^c a"},
    {"\033[11111111111111111111111111111111111111111111111111111111111111"
     "11111111111111111111111111111111111111111111111111111111111111Da",
     "a"},
};

TEST_EACH(a_sequence_decodes_wherever_it_is_split, COUNT_OF(CASES))
{
    for (size_t split = 0; split < strlen(CASES[row][0]); split++)
        ck_assert_str_eq(decoded(CASES[row][0], split, 0.02), CASES[row][1]);
}

TEST(a_lone_escape_acts_within_100_ms)
{
    Decoder decoder = {0};
    Input inputs[DECODER_INPUTS_MAX];
    EXPECT(decoder_feed(&decoder, 0x1b, 1, inputs) == 0);
    EXPECT(decoder_deadline(&decoder) < 1.1 && decoder_expire(&decoder, 1.099, inputs));
    EXPECT(input_key(inputs) == INPUT_ESCAPE && decoder_deadline(&decoder) == INFINITY);
}

TEST(a_late_half_never_acts_as_a_or_d)
{
    ck_assert_str_eq(decoded("\033[D", 1, 30), "#27 Left");
    ck_assert_str_eq(decoded("\033OA", 1, 1), "#27 Up");
    ck_assert_str_eq(decoded("\033[A", 2, 30), "Up");
    ck_assert_str_eq(decoded("\033d", 1, 1), "#27 d");
}

TEST(what_only_looks_like_the_start_of_a_string_or_a_paste_leaves_no_key_dead)
{
    ck_assert_str_eq(decoded("\033]d", 2, 0.6), "d");
    ck_assert_str_eq(decoded("\033 d", 2, 0.1), "d");
    ck_assert_str_eq(decoded("\033[200~ad", 7, 6), "+(a) d");
}
