/* The packs in levels/, compiled in so that the program needs no file. The build writes the .c. */
#ifndef LEVELS_BUNDLED_H
#define LEVELS_BUNDLED_H

typedef struct {
    const char *name;
    const unsigned char *text;
} BundledPack;

/* Ends with a NULL name. */
extern const BundledPack BUNDLED_PACKS[];

#endif
