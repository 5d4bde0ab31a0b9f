#include "levels/lvl_section.h"

#include "base/text.h"
#include "levels/lvl_movers.h"
#include "levels/lvl_tokens.h"

void lvl_section_begin(LvlSection *section, Pack *pack, Level *level)
{
    section->pack = pack;
    section->level = level;
    section->in_heading = level != NULL;
    section->may_be_empty = section->has_mistake = false;
    section->is_order_known = section->are_creatures_known = true;
    section->movers.slide_count = section->movers.portal_count = section->movers.creature_count = 0;
    lvl_rows_begin(&section->rows);
}

bool lvl_section_ends_at(const LvlSection *section, LineKind kind)
{
    return kind == LINE_LEVEL || (kind == LINE_LAYOUT && !section->in_heading);
}

static bool refuse_second(const LvlLine *line, Error *error)
{
    return FAIL(error, "a second '%s:' line; keep only one", lvl_line_key(line->kind));
}

static bool set_once(char **text, const LvlLine *line, Error *error)
{
    if (**text)
        return refuse_second(line, error);
    text_replace(text, line->value);
    return true;
}

static bool read_world(World *world, const LvlLine *line, const char **at, Error *error)
{
    if (*world != WORLD_UNNAMED)
        return refuse_second(line, error);
    *at = line->value;
    return world_read(line->value, world, error);
}

static bool read_par(Level *level, const char **at, Error *error)
{
    const LvlNumber par = {"par", 1, PAR_MAX, &level->par};
    return lvl_read_numbers(at, &par, 1, "seconds, as in 45", error) &&
           (!**at || FAIL(error, "text after the par; write seconds, as in 45"));
}

/* One missing or misplaced line puts many out of place, so only the first of them is named. */
static bool refuse_place(LvlSection *section, const LvlLine *line, Error *error)
{
    if (!section->is_order_known)
        return true;
    section->is_order_known = section->rows.is_size_known = false;
    if (line->kind == LINE_ROW)
        return FAIL(error, "bricks before any level; begin one with a line 'level:'");
    if (line->kind == LINE_PACK || line->kind == LINE_ENDING)
        return FAIL(error, "'%s:' after a level; move it to the top of the file",
                    lvl_line_key(line->kind));
    return FAIL(error, "'%s:' is out of place; put it directly after 'level:'",
                lvl_line_key(line->kind));
}

static bool read_in_head(LvlSection *section, const LvlLine *line, const char **at, Error *error)
{
    Pack *const pack = section->pack;
    switch (line->kind) {
    case LINE_PACK: return set_once(&pack->title, line, error);
    case LINE_AUTHOR: return set_once(&pack->author, line, error);
    case LINE_ENDING: return set_once(&pack->ending, line, error);
    case LINE_WORLD: return read_world(&pack->world, line, at, error);
    default: break;
    }
    if (line->kind != LINE_ROW)
        return refuse_place(section, line, error);
    section->rows.is_size_known = false;
    if (!lvl_rows_read_bricks(&section->rows, at, error))
        return false;
    *at = line->start;
    return section->rows.columns == 0 || refuse_place(section, line, error);
}

static bool read_level_heading(LvlSection *section, const LvlLine *line, const char **at,
                               Error *error)
{
    Level *const level = section->level;
    if (line->kind == LINE_WORLD)
        return read_world(&level->world, line, at, error);
    if (line->kind == LINE_STORY)
        return set_once(&level->story, line, error);
    if (line->kind == LINE_PAR && level->par > 0)
        return refuse_second(line, error);
    *at = line->value;
    switch (line->kind) {
    case LINE_DRAFT: section->may_be_empty = true; return true;
    case LINE_FIELD: return lvl_rows_read_field(&section->rows, at, error);
    case LINE_PAR: return read_par(level, at, error);
    default: return lvl_movers_read(line->kind, at, &section->movers, error);
    }
}

static bool read_in_level(LvlSection *section, const LvlLine *line, const char **at, Error *error)
{
    if (lvl_line_is_of_grid(line->kind)) {
        const bool read =
            (line->kind == LINE_ROW || lvl_rows_read_layout(&section->rows, at, error)) &&
            lvl_rows_read_bricks(&section->rows, at, error);
        /* What is not bricks may be a comment or a heading gone wrong. */
        if (read || line->kind == LINE_LAYOUT)
            section->in_heading = false;
        return read;
    }
    if (line->kind == LINE_LEVEL)
        return set_once(&section->level->title, line, error);
    if (line->kind == LINE_AUTHOR && (section->in_heading || section->is_order_known))
        return set_once(&section->level->author, line, error);
    if (line->kind == LINE_PACK || line->kind == LINE_ENDING || !section->in_heading)
        return refuse_place(section, line, error);
    return read_level_heading(section, line, at, error);
}

static bool refuse_typo(LvlSection *section, const LvlLine *line, Error *error)
{
    if (line->kind == LINE_UNKNOWN)
        return FAIL(error,
                    "unknown heading '%.20s:'; use pack, author, level or another from "
                    "brickbird-levels(5), or begin a comment with ;",
                    line->start);
    if (line->kind == LINE_LEVEL)
        text_replace(&section->level->title, line->value);
    const char *const key = lvl_line_key(line->kind);
    return line->typo == TYPO_NO_COLON
               ? FAIL(error, "a colon must follow '%s'; write '%s:'", key, key)
               : FAIL(error, "unknown heading '%.20s:'; write '%s:'", line->start, key);
}

/* Gives up on what a line of that kind would have told. */
static void recover(LvlSection *section, LineKind kind)
{
    section->has_mistake = true;
    if (kind == LINE_UNKNOWN)
        section->is_order_known = false;
    if (kind == LINE_UNKNOWN || kind == LINE_FIELD || kind == LINE_LAYOUT)
        section->rows.is_size_known = false;
    if (kind == LINE_UNKNOWN || lvl_line_is_of_creature(kind)) {
        section->are_creatures_known = false;
        lvl_movers_replace_creatures(&section->movers);
    }
}

bool lvl_section_read(LvlSection *section, const LvlLine *line, const char **at, Error *error)
{
    *at = line->start;
    const bool read = line->typo != TYPO_NONE ? refuse_typo(section, line, error)
                      : section->level        ? read_in_level(section, line, at, error)
                                              : read_in_head(section, line, at, error);
    if (!read)
        recover(section, line->kind);
    return read;
}

bool lvl_section_finish(LvlSection *section, Error *error)
{
    Level *const level = section->level;
    if (!level || !section->rows.is_size_known)
        return true;
    if (!section->are_creatures_known)
        section->movers.creature_count = 0;
    if (!lvl_movers_finish(&section->movers, &section->rows.grid.field, error))
        return false;
    if (section->has_mistake)
        return true;
    level_set_movers(level, &section->movers);
    lvl_rows_finish(&section->rows, level_has_boss(level) ? 1 : 0); /* play needs a grid */
    level_set_grid(level, &section->rows.grid);
    return section->may_be_empty || level_is_playable(level) ||
           FAIL(error, "level %d has nothing to break; give it a brick such as R",
                section->pack->count);
}
