#include "games/endless/rows.h"

#include <assert.h>
#include <math.h>

#include "base/bounds.h"
#include "base/memory.h"
#include "core/rng.h"

/* The left half of a picture, which is mirrored:
 *
 *   a b  the figure's two colours     h  armour, which thickens wave by wave
 *   *    explosive                    +  healing
 *   p    holds a pickup
 */
typedef struct {
    int first_wave;
    const char *lines[ROWS_PER_FIGURE - 1];
} Figure;

/* In the order of their first waves. */
static const Figure FIGURES[] = {
    {0, {"...a...a", "..aba.ab", ".ab*bab*", "..apa.ab", "...a...p"}}, /* diamonds */
    {0, {"aa......", "bbaa....", "..b*aa..", "...pbbaa", "......pb"}}, /* wings */
    {0, {"..aa.aa.", ".abbabba", "..a*b*a.", "...apa..", "....p..."}}, /* hearts */
    {0, {"..aaaaaa", ".abbbb*b", ".a*....p", ".ab.....", ".ap....."}}, /* arch */
    {1, {"....h...", ".....aaa", "...aa*aa", "..a.abbb", "..p.p..b"}}, /* invader */
    {1, {"aaaaaaaa", "b*b*b*b*", ".a...a..", ".h...h..", ".p...p.."}}, /* fuse */
    {1, {".hh..hh.", ".aa..aa.", ".b*aa*b.", ".aa..aa.", ".pb..bp."}}, /* gates */
    {2, {"a...a...", "ba.aba.a", "hbab*bab", ".hbh.hb*", "..p...p."}}, /* zigzag */
    {2, {"..+++...", ".+aba+..", ".ab*bahh", "..aba.ap", "...p...."}}, /* eyes */
    {3, {"h.h.h.h.", "aaaaaaaa", "b*bb+bb*", "aap..aaa", "hh....hp"}}, /* castle */
    {3, {"aa**aa**", "bb..bb..", "++aa++aa", "..bb..bb", "..hp..ph"}}, /* chequers */
    {4, {"...hhhhh", "..haaaaa", ".hab**bb", "..hapaa+", "...hhh.p"}}, /* shield */
};

/* Wave by wave, and then round again. They stand out against the waves' worlds. */
static const BrickColour PALETTES[][3] = {
    {BRICK_CYAN, BRICK_YELLOW, BRICK_GREEN},   {BRICK_ORANGE, BRICK_YELLOW, BRICK_MAGENTA},
    {BRICK_MAGENTA, BRICK_CYAN, BRICK_YELLOW}, {BRICK_BLUE, BRICK_CYAN, BRICK_GREEN},
    {BRICK_GREEN, BRICK_YELLOW, BRICK_ORANGE}, {BRICK_ORANGE, BRICK_MAGENTA, BRICK_BLUE},
};

/* Each wave draws from a stretch of this list, which begins further on than the last wave's. */
static const Pickup GIFTS[] = {
    PICKUP_WIDE,   PICKUP_BLAST, PICKUP_GLUE,   PICKUP_LASER,  PICKUP_FLOOR, PICKUP_POINTS,
    PICKUP_BLAST,  PICKUP_MULTI, PICKUP_PIERCE, PICKUP_LASER,  PICKUP_SLOW,  PICKUP_WIDE,
    PICKUP_NARROW, PICKUP_FLOOR, PICKUP_BLAST,  PICKUP_PIERCE, PICKUP_FAST,  PICKUP_LIFE,
};
enum { GIFTS_PER_WAVE = 10, GIFTS_STRIDE = 2, WAVES_PER_ARMOUR = 4 };

/* The luck of one figure or row, whatever was drawn for the others. */
static Rng luck_of(uint64_t seed, int number)
{
    Rng mixer = {seed};
    mixer.state = rng_next(&mixer) + (uint64_t)number;
    return (Rng){rng_next(&mixer)};
}

/* Even and odd turns choose from different halves of the list, so none comes twice running. */
static const Figure *choose_figure(Rng *luck, int turn, int wave)
{
    int open = 0;
    while (open < COUNT_OF(FIGURES) && FIGURES[open].first_wave <= wave)
        open++;
    const int parity = turn % 2;
    return &FIGURES[2 * rng_below(luck, (open + 1 - parity) / 2) + parity];
}

/* The pickups in a figure's feet split the ball, so that the pace never sags for long. */
static Pickup choose_pickup(Rng *luck, int wave, int height)
{
    const int from = min_int(wave * GIFTS_STRIDE, COUNT_OF(GIFTS) - GIFTS_PER_WAVE);
    return height == 0 ? PICKUP_MULTI : GIFTS[from + rng_below(luck, GIFTS_PER_WAVE)];
}

static Brick brick_for(char symbol, int wave, const BrickColour colours[2])
{
    const uint8_t armour = (uint8_t)min_int(2 + wave / WAVES_PER_ARMOUR, BRICK_HITS_MAX);
    switch (symbol) {
    case 'a':
    case 'b':
        return (Brick){.kind = BRICK_PLAIN, .hits = 1, .colour = (uint8_t)colours[symbol - 'a']};
    case 'p': return (Brick){.kind = BRICK_PLAIN, .hits = 1, .colour = BRICK_WHITE};
    case 'h': return (Brick){.kind = BRICK_PLAIN, .hits = armour, .colour = (uint8_t)colours[1]};
    case '*': return (Brick){.kind = BRICK_EXPLOSIVE, .hits = 1, .colour = BRICK_RED};
    case '+': return (Brick){.kind = BRICK_HEALING, .hits = BRICK_HITS_MAX, .colour = BRICK_GREEN};
    default: return (Brick){0};
    }
}

Row rows_make(uint64_t seed, int number)
{
    assert(number >= 0);
    Row row = {0};
    const int height = number % ROWS_PER_FIGURE; /* a figure comes in feet first */
    if (height == ROWS_PER_FIGURE - 1)
        return row;

    const int wave = number / ROWS_PER_WAVE;
    Rng figure_luck = luck_of(seed, number - height);
    const Figure *const figure = choose_figure(&figure_luck, number / ROWS_PER_FIGURE, wave);
    const BrickColour *const palette = PALETTES[wave % COUNT_OF(PALETTES)];
    const int shade = rng_below(&figure_luck, 3);
    const BrickColour colours[] = {palette[shade], palette[(shade + 1) % 3]};
    /* Mirrored from its other side, a half makes a second picture. */
    const bool is_inside_out = rng_chance(&figure_luck, 1.0 / 3);

    Rng row_luck = luck_of(~seed, number);
    const char *const line = figure->lines[ROWS_PER_FIGURE - 2 - height];
    for (int column = 0; column < ROW_COLUMNS; column++) {
        const int from_edge = min_int(column, ROW_COLUMNS - 1 - column);
        const char symbol = line[is_inside_out ? ROW_COLUMNS / 2 - 1 - from_edge : from_edge];
        row.bricks[column] = brick_for(symbol, wave, colours);
        if (symbol == 'p')
            row.bricks[column].pickup = (uint8_t)choose_pickup(&row_luck, wave, height);
    }
    return row;
}
