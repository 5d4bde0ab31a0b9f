/* Finds the word that a mistyped one was meant to be. */
#ifndef CLI_SPELLING_H
#define CLI_SPELLING_H

/* Start from {typed}, and offer each word that would have been right. */
typedef struct {
    const char *typed;
    const char *nearest; /* NULL while none is near enough */
    int slips;
} Guess;

void guess_offer(Guess *guess, const char *word);

#endif
