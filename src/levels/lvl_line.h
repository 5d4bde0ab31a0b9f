/* Tells what one line of a .lvl file is, without regard to the lines round it. */
#ifndef LEVELS_LVL_LINE_H
#define LEVELS_LVL_LINE_H

#include <stdbool.h>

/* The headings come first, with a creature's in the order in which they are written. */
typedef enum {
    LINE_PACK,
    LINE_LEVEL,
    LINE_AUTHOR,
    LINE_WORLD,
    LINE_ENDING,
    LINE_FIELD,
    LINE_STORY,
    LINE_PAR,
    LINE_DRAFT,
    LINE_SLIDE,
    LINE_PORTAL,
    LINE_CREATURE,
    LINE_BOSS,
    LINE_SHAPE,
    LINE_HURT,
    LINE_MOVE,
    LINE_ATTACK,
    LINE_DROPS,
    LINE_UNKNOWN, /* a heading that is like none of those */
    LINE_LAYOUT,  /* five numbers, and any bricks after them */
    LINE_ROW,
    LINE_COMMENT,
    LINE_BLANK,
} LineKind;

typedef struct {
    LineKind kind;
    enum { TYPO_NONE, TYPO_IN_KEY, TYPO_NO_COLON } typo; /* `kind` is then what was meant */
    const char *start;                                   /* for a heading, its key as it is spelt */
    const char *value; /* what follows a heading's colon, or a row without its quotes */
} LvlLine;

/* Cuts up the text of one line. The result points into it. */
LvlLine lvl_line_read(char *text);
/* A heading's key, without the colon. */
const char *lvl_line_key(LineKind kind);

static inline bool lvl_line_is_of_creature(LineKind kind)
{
    return kind >= LINE_CREATURE && kind <= LINE_DROPS;
}

static inline bool lvl_line_is_of_grid(LineKind kind)
{
    return kind == LINE_LAYOUT || kind == LINE_ROW;
}

static inline bool lvl_line_has_content(LineKind kind)
{
    return kind != LINE_COMMENT && kind != LINE_BLANK;
}

#endif
