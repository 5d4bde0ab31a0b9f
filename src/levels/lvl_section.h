/* Reads one section of a .lvl file, line by line: the pack's head, or a level. After a mistake it
 * goes on, and keeps quiet about whatever may only follow from that one. */
#ifndef LEVELS_LVL_SECTION_H
#define LEVELS_LVL_SECTION_H

#include "levels/lvl_line.h"
#include "levels/lvl_rows.h"
#include "levels/pack.h"

typedef struct {
    Pack *pack;
    Level *level;    /* NULL for the head */
    bool in_heading; /* of a level: neither numbers nor bricks have come yet */
    bool may_be_empty;
    bool has_mistake;
    bool is_order_known, are_creatures_known;
    LvlRows rows;
    Movers movers;
} LvlSection;

void lvl_section_begin(LvlSection *section, Pack *pack, Level *level);
/* Whether a line of that kind begins the next level. */
bool lvl_section_ends_at(const LvlSection *section, LineKind kind);
/* False for a line with a mistake, which is then at *at. */
bool lvl_section_read(LvlSection *section, const LvlLine *line, const char **at, Error *error);
/* Gives a level what was read, unless it has a mistake. False for a further mistake, which only
 * the level as a whole shows. */
bool lvl_section_finish(LvlSection *section, Error *error);

#endif
