/* Finds the word that a mistyped one was meant to be. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

/* A slip is a letter too many, too few or wrong, or two that are swapped. `word` is lower case. */
int spelling_slips(const char *typed, const char *word);

/* Start from {typed}, and offer each word that would have been right. */
typedef struct {
    const char *typed;
    const char *nearest; /* NULL while none is near enough */
    int slips;
} Guess;

void guess_offer(Guess *guess, const char *word);

#endif
