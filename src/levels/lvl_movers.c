#include "levels/lvl_movers.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "levels/lvl_tokens.h"

enum { SECONDS_MAX = 120, REACH_MAX = FIELD_SIDE_MAX / 2, WORD_BYTES = 16 };

const char *const ATTACKS[ATTACK_COUNT + 1] = {"none", "drop", "aim", "spray", NULL};
const Shape USUAL_SHAPE = {.columns = 6, .rows = 3, .dots = {".MMMM.", "MWMMWM", "m.mm.m"}};

static bool has_room(int count, int most, const char *things, Error *error)
{
    return count < most || FAIL(error, "more than the limit of %d %s; use fewer", most, things);
}

static bool read_slide(const char **text, Movers *movers, Error *error)
{
    Slide slide;
    const LvlNumber numbers[] = {{"first row", 1, GRID_SIDE_MAX, &slide.first_row},
                                 {"last row", 1, GRID_SIDE_MAX, &slide.last_row},
                                 {"reach", -REACH_MAX, REACH_MAX, &slide.reach},
                                 {"seconds", 1, SECONDS_MAX, &slide.seconds}};
    if (!has_room(movers->slide_count, SLIDES_MAX, "slides", error) ||
        !lvl_read_numbers(text, numbers, COUNT_OF(numbers),
                          "first row,last row,reach,seconds, as in 2,3,30,6", error))
        return false;
    if (slide.last_row < slide.first_row)
        return FAIL(error, "the last row is before the first; swap them");
    for (int i = 0; i < movers->slide_count; i++)
        if (slide.first_row <= movers->slides[i].last_row &&
            movers->slides[i].first_row <= slide.last_row)
            return FAIL(error, "one of these rows slides already; name each row once");
    movers->slides[movers->slide_count++] = slide;
    return true;
}

static bool read_portal(const char **text, Movers *movers, Error *error)
{
    Portal portal;
    const LvlNumber numbers[] = {{"first x", 0, FIELD_SIDE_MAX, &portal.x[0]},
                                 {"first y", 0, FIELD_SIDE_MAX, &portal.y[0]},
                                 {"second x", 0, FIELD_SIDE_MAX, &portal.x[1]},
                                 {"second y", 0, FIELD_SIDE_MAX, &portal.y[1]}};
    if (!has_room(movers->portal_count, PORTALS_MAX, "portals", error) ||
        !lvl_read_numbers(text, numbers, COUNT_OF(numbers), "x,y,x,y, as in 60,200,420,30", error))
        return false;
    if (box_touches(box_grown(portal_box(&portal, 0), 2 * BALL_RADIUS), portal_box(&portal, 1)))
        return FAIL(error, "the portal's ends touch; move them apart");
    movers->portals[movers->portal_count++] = portal;
    return true;
}

static bool read_creature(const char **text, Movers *movers, bool is_boss, Error *error)
{
    if (!has_room(movers->creature_count, CREATURES_MAX, "creatures and bosses", error))
        return false;
    Creature *const creature = &movers->creatures[movers->creature_count++];
    *creature = (Creature){.is_boss = is_boss, .behaviour_count = 1, .behaviours[0].seconds = 1};
    const LvlNumber numbers[] = {{"x", 0, FIELD_SIDE_MAX, &creature->x},
                                 {"y", 0, FIELD_SIDE_MAX, &creature->y},
                                 {"hits", 1, CREATURE_HITS_MAX, &creature->behaviours[0].hits}};
    if (!is_boss)
        return lvl_read_numbers(text, numbers, COUNT_OF(numbers), "x,y,hits, as in 240,170,2",
                                error);
    if (!lvl_read_first_numbers(text, numbers, COUNT_OF(numbers),
                                "x,y,hits,name, as in 240,60,20,The Moth", error))
        return false;
    if (strlen(*text) >= sizeof creature->name)
        return FAIL(error, "the name is longer than %d bytes; shorten it", CREATURE_NAME_BYTES - 1);
    *text += snprintf(creature->name, sizeof creature->name, "%s", *text);
    return true;
}

static bool read_shape(const char **text, Shape *shape, Error *error)
{
    if (!has_room(shape->rows, SHAPE_ROWS_MAX, "rows in a shape", error))
        return false;
    int columns = 0;
    for (; **text; *text = text_skip_spaces(*text + 1)) {
        if (**text != '.' && !strchr(BRICK_COLOUR_LETTERS, toupper((unsigned char)**text)))
            return FAIL(error, "a shape is made of . and the colours %s", BRICK_COLOUR_LETTERS);
        if (!has_room(columns, SHAPE_COLUMNS_MAX, "dots in a row", error))
            return false;
        shape->dots[shape->rows][columns++] = **text;
    }
    if (columns == 0)
        return FAIL(error, "this row of the shape is empty; write it as in .MMMM.");
    shape->columns = max_int(shape->columns, columns);
    shape->rows++;
    return true;
}

static bool read_move(const char **text, Behaviour *behaviour, Error *error)
{
    const LvlNumber numbers[] = {{"reach across", -REACH_MAX, REACH_MAX, &behaviour->reach_x},
                                 {"reach down", -REACH_MAX, REACH_MAX, &behaviour->reach_y},
                                 {"seconds", 1, SECONDS_MAX, &behaviour->seconds}};
    return lvl_read_numbers(text, numbers, COUNT_OF(numbers), "across,down,seconds, as in 120,10,8",
                            error);
}

/* One of the words, and any comma after it. Returns its index, or -1. */
static int read_word(const char **text, const char *const *words)
{
    char word[WORD_BYTES];
    const size_t length = lvl_word_length(*text);
    snprintf(word, sizeof word, "%.*s", (int)length, *text);
    const int index = text_find_word(word, words);
    if (index >= 0) {
        *text = text_skip_spaces(*text + length);
        *text = text_skip_spaces(*text + (**text == ','));
    }
    return index;
}

static bool read_attack(const char **text, Behaviour *behaviour, Error *error)
{
    const int attack = read_word(text, ATTACKS);
    if (attack < 0)
        return FAIL(error, "unknown attack; use drop, aim, spray or none");
    behaviour->attack = (Attack)attack;
    const LvlNumber seconds = {"seconds", 1, SECONDS_MAX, &behaviour->attack_seconds};
    return attack == ATTACK_NONE ||
           lvl_read_numbers(text, &seconds, 1, "attack,seconds, as in aim,4", error);
}

static bool read_drops(const char **text, Behaviour *behaviour, Error *error)
{
    const char *names[PICKUP_COUNT + 1];
    pickup_list_names(names);
    const int pickup = read_word(text, names);
    if (pickup < 0)
        return FAIL(error, "unknown pickup; use a name such as multi or laser");
    behaviour->drops = (Pickup)pickup;
    return true;
}

static bool read_hurt(const char **text, Creature *creature, Error *error)
{
    if (!has_room(creature->behaviour_count - 1, BEHAVIOURS_MAX - 1, "'hurt:' lines", error))
        return false;
    Behaviour next = creature->behaviours[creature->behaviour_count - 1];
    if (next.hits == 1)
        return FAIL(error, "it has only one hit left by now; give it more, or remove this line");
    const LvlNumber hits = {"hits left", 1, next.hits - 1, &next.hits};
    if (!lvl_read_numbers(text, &hits, 1, "the hits left, as in 10", error))
        return false;
    next.drops = PICKUP_NONE;
    creature->behaviours[creature->behaviour_count++] = next;
    return true;
}

static bool read_value(LineKind key, const char **text, Movers *movers, Error *error)
{
    if (key == LINE_SLIDE)
        return read_slide(text, movers, error);
    if (key == LINE_PORTAL)
        return read_portal(text, movers, error);
    if (key == LINE_CREATURE || key == LINE_BOSS)
        return read_creature(text, movers, key == LINE_BOSS, error);
    if (movers->creature_count == 0)
        return FAIL(error, "'%s:' belongs to a creature; put it after 'creature:' or 'boss:'",
                    lvl_line_key(key));
    Creature *const creature = &movers->creatures[movers->creature_count - 1];
    Behaviour *const behaviour = &creature->behaviours[creature->behaviour_count - 1];
    switch (key) {
    case LINE_SHAPE: return read_shape(text, &creature->shape, error);
    case LINE_MOVE: return read_move(text, behaviour, error);
    case LINE_ATTACK: return read_attack(text, behaviour, error);
    case LINE_DROPS: return read_drops(text, behaviour, error);
    default: return read_hurt(text, creature, error);
    }
}

void lvl_movers_replace_creatures(Movers *movers)
{
    movers->creature_count = 1;
    movers->creatures[0] =
        (Creature){.behaviour_count = 1, .behaviours[0].hits = CREATURE_HITS_MAX};
}

bool lvl_movers_read(LineKind key, const char **text, Movers *movers, Error *error)
{
    return read_value(key, text, movers, error) &&
           (!**text || FAIL(error, "too much on this line; put a comment on a line of its own"));
}

static bool is_in_play(Box box, const Field *field)
{
    return box.left >= 0 && box.right <= field->width && box.top >= 0 &&
           box.bottom <= field->paddle_y - LANE_HEIGHT;
}

/* All that it can cover. It changes its reach gradually, so it may have the largest of each. */
static Box range_of(const Creature *creature)
{
    Vec reach = {0};
    for (int i = 0; i < creature->behaviour_count; i++)
        reach = (Vec){fmax(reach.x, fabs((double)creature->behaviours[i].reach_x)),
                      fmax(reach.y, fabs((double)creature->behaviours[i].reach_y))};
    const Box box = creature_box(creature, (Vec){creature->x, creature->y});
    return (Box){box.left - reach.x, box.top - reach.y, box.right + reach.x, box.bottom + reach.y};
}

bool lvl_movers_finish(Movers *movers, const Field *field, Error *error)
{
    for (int i = 0; i < 2 * movers->portal_count; i++)
        if (!is_in_play(portal_box(&movers->portals[i / 2], i % 2), field))
            return FAIL(error, "portal %d is outside the field or in the paddle's lane; move it",
                        i / 2 + 1);
    for (int i = 0; i < movers->creature_count; i++) {
        Creature *const creature = &movers->creatures[i];
        if (creature->shape.rows == 0)
            creature->shape = i > 0 ? creature[-1].shape : USUAL_SHAPE;
        if (!is_in_play(range_of(creature), field))
            return FAIL(error,
                        "creature %d would leave the field or enter the paddle's lane; move it or "
                        "shorten its reach",
                        i + 1);
    }
    return true;
}

static void write_behaviour(FILE *out, const Behaviour *behaviour, bool is_first)
{
    if (!is_first)
        fprintf(out, "hurt: %d\n", behaviour->hits);
    if (!is_first || behaviour->reach_x != 0 || behaviour->reach_y != 0)
        fprintf(out, "move: %d,%d,%d\n", behaviour->reach_x, behaviour->reach_y,
                behaviour->seconds);
    if (behaviour->attack != ATTACK_NONE)
        fprintf(out, "attack: %s,%d\n", ATTACKS[behaviour->attack], behaviour->attack_seconds);
    else if (!is_first && behaviour[-1].attack != ATTACK_NONE)
        fputs("attack: none\n", out);
    if (behaviour->drops != PICKUP_NONE)
        fprintf(out, "drops: %s\n", PICKUPS[behaviour->drops].name);
}

static void write_creature(FILE *out, const Creature *creature, const Shape *implied)
{
    fprintf(out, "%s: %d,%d,%d%s%s\n", creature->is_boss ? "boss" : "creature", creature->x,
            creature->y, creature->behaviours[0].hits, *creature->name ? "," : "", creature->name);
    if (memcmp(&creature->shape, implied, sizeof *implied) != 0)
        for (int row = 0; row < creature->shape.rows; row++)
            fprintf(out, "shape: %s\n", creature->shape.dots[row]);
    for (int i = 0; i < creature->behaviour_count; i++)
        write_behaviour(out, &creature->behaviours[i], i == 0);
}

void lvl_movers_write(FILE *out, const Movers *movers)
{
    for (const Slide *slide = movers->slides; slide < movers->slides + movers->slide_count; slide++)
        fprintf(out, "slide: %d,%d,%d,%d\n", slide->first_row, slide->last_row, slide->reach,
                slide->seconds);
    for (const Portal *portal = movers->portals; portal < movers->portals + movers->portal_count;
         portal++)
        fprintf(out, "portal: %d,%d,%d,%d\n", portal->x[0], portal->y[0], portal->x[1],
                portal->y[1]);
    for (int i = 0; i < movers->creature_count; i++)
        write_creature(out, &movers->creatures[i],
                       i > 0 ? &movers->creatures[i - 1].shape : &USUAL_SHAPE);
}
