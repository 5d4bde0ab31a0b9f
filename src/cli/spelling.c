#include "cli/spelling.h"

#include <ctype.h>
#include <string.h>

#include "core/geometry.h"

enum { LETTERS_MAX = 24, LETTERS_PER_SLIP = 3 };

static bool is_same(char typed, char wanted)
{
    return tolower((unsigned char)typed) == wanted;
}

/* A slip is a letter too many, too few or wrong, or two that are swapped. */
static int count_slips(const char *typed, int typed_length, const char *word, int length)
{
    int slips[LETTERS_MAX + 1][LETTERS_MAX + 1] = {{0}}; /* between each start of the two */
    for (int i = 0; i <= typed_length; i++)
        for (int j = 0; j <= length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            int fewest = slips[i - 1][j - 1] + !is_same(typed[i - 1], word[j - 1]);
            fewest = min_int(fewest, 1 + min_int(slips[i - 1][j], slips[i][j - 1]));
            if (i > 1 && j > 1 && is_same(typed[i - 1], word[j - 2]) &&
                is_same(typed[i - 2], word[j - 1]))
                fewest = min_int(fewest, 1 + slips[i - 2][j - 2]);
            slips[i][j] = fewest;
        }
    return slips[typed_length][length];
}

void guess_offer(Guess *guess, const char *word)
{
    const int typed_length = (int)strnlen(guess->typed, LETTERS_MAX);
    const int length = (int)strnlen(word, LETTERS_MAX);
    /* A word that was begun and not finished is one slip. */
    const bool is_begun =
        typed_length >= LETTERS_PER_SLIP && strncmp(guess->typed, word, (size_t)typed_length) == 0;
    const int slips = is_begun ? 1 : count_slips(guess->typed, typed_length, word, length);
    if (slips * LETTERS_PER_SLIP <= max_int(length, typed_length) &&
        (!guess->nearest || slips < guess->slips)) {
        guess->nearest = word;
        guess->slips = slips;
    }
}
