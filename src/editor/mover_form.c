#include "editor/mover_form.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "editor/changes.h"
#include "editor/handles.h"
#include "editor/shape_screen.h"
#include "editor/sheet.h"
#include "levels/lvl_movers.h"

enum { FIRST_FLIGHT_SECONDS = 8, FIRST_ATTACK_SECONDS = 4, SUMMARY_BYTES = 96 };

static const char ACROSS[] = "Of its middle, from the left";
static const char DOWN[] = "Of its middle, from the top";

static void ask_slide(Form *form, Slide *slide)
{
    slide->first_row = form_number(form, "First row", slide->first_row, "Counted from 1");
    slide->last_row = form_number(form, "Last row", slide->last_row, "Counted from 1");
    slide->reach =
        form_number(form, "Reach", slide->reach, "Each way; to the left first if it is negative");
    slide->seconds = form_number(form, "Seconds", slide->seconds, "There and back");
}

static void ask_portal(Form *form, Portal *portal)
{
    for (int end = 0; end < 2; end++) {
        portal->x[end] = form_number(form, end ? "Second x" : "First x", portal->x[end], ACROSS);
        portal->y[end] = form_number(form, end ? "Second y" : "First y", portal->y[end], DOWN);
    }
}

static bool flies(const Behaviour *behaviour)
{
    return behaviour->reach_x != 0 || behaviour->reach_y != 0;
}

/* Seconds are asked for only where they mean something, as a file keeps them only there. */
static void ask_behaviour(Form *form, Behaviour *behaviour)
{
    static const char FLIGHT[] = "It flies a figure of eight that reaches so far each way";
    const Behaviour old = *behaviour;
    behaviour->reach_x = form_number(form, "  Fly across", old.reach_x, FLIGHT);
    behaviour->reach_y = form_number(form, "  Fly down", old.reach_y, FLIGHT);
    if (flies(&old))
        behaviour->seconds = form_number(form, "  Seconds", old.seconds, "For the whole figure");
    else if (flies(behaviour) && old.seconds == 1)
        behaviour->seconds = FIRST_FLIGHT_SECONDS;

    behaviour->attack =
        (Attack)form_choice(form, "  Attack", (int)old.attack, ATTACKS,
                            "A bolt straight down, at the paddle, or three in a fan");
    if (old.attack != ATTACK_NONE)
        behaviour->attack_seconds =
            form_number(form, "  Every", old.attack_seconds, "Seconds between attacks");
    else
        behaviour->attack_seconds = FIRST_ATTACK_SECONDS;

    const char *pickups[PICKUP_COUNT + 1];
    pickup_list_names(pickups);
    behaviour->drops = (Pickup)form_choice(form, "  Drops", (int)old.drops, pickups,
                                           "What falls when this stage ends");
}

static void ask_stages(Form *form, Creature *creature)
{
    Behaviour *const stages = creature->behaviours;
    const int count = creature->behaviour_count;
    int removed = 0;
    for (int i = 0; i < count; i++) {
        stages[i].hits = form_number(form, i == 0 ? "Hits" : "When hurt to", stages[i].hits,
                                     i == 0 ? "How many it takes to beat it"
                                            : "This stage begins with so many hits left");
        ask_behaviour(form, &stages[i]);
        if (i > 0 && form_button(form, "  Remove this stage", "", ""))
            removed = i;
    }
    if (count < BEHAVIOURS_MAX &&
        form_button(form, "Add a stage", "", "It behaves differently once it is hurt")) {
        stages[creature->behaviour_count++] = stages[count - 1];
        stages[count].hits /= 2;
        stages[count].drops = PICKUP_NONE;
    }
    if (removed > 0)
        memmove(&stages[removed], &stages[removed + 1],
                (size_t)(--creature->behaviour_count - removed) * sizeof *stages);
}

/* A name that is too long for a Creature has to be shown to the reader by itself. */
static void ask_name(Form *form, Creature *creature)
{
    const char *const name = form_text(form, "Name", creature->name, "Shown over its health");
    if (name == creature->name)
        return;
    Error error;
    char *const line = text_format("boss: 100,100,1,%s", name);
    if (changes_check_line(line, &error))
        snprintf(creature->name, sizeof creature->name, "%s", name);
    else
        form_refuse(form, &error);
    free(line);
}

/* A creature that outgrows its place goes towards the middle, so that no drawing has to be dropped
 * just to move it. */
static bool take_shape(void *owner, const Shape *shape, Error *error)
{
    enum { STEPS = 16 };
    Editor *const editor = owner;
    const Level *const level = document_level(&editor->document);
    Movers movers = level_movers(level);
    Creature *const creature = &movers.creatures[editor->held.index];
    const int x = creature->x;
    const int y = creature->y;
    creature->shape = *shape;
    editor->in_stroke = false;
    for (int step = 0; step <= STEPS; step++) {
        creature->x = x + (level->field.width / 2 - x) * step / STEPS;
        creature->y = y + ((level->field.paddle_y - LANE_HEIGHT) / 2 - y) * step / STEPS;
        if (changes_set_movers(editor, &movers, error))
            return true;
    }
    return false;
}

static void ask_creature(Form *form, Editor *editor, Creature *creature)
{
    static const char *const KINDS[] = {"creature", "boss", NULL};
    const bool was_boss = creature->is_boss;
    creature->is_boss = form_choice(form, "Kind", was_boss, KINDS,
                                    "A level with a boss is cleared when that is beaten");
    if (was_boss)
        ask_name(form, creature);
    if (!creature->is_boss)
        *creature->name = '\0';

    char size[SUMMARY_BYTES];
    snprintf(size, sizeof size, "%d by %d dots", creature->shape.columns, creature->shape.rows);
    if (form_button(form, "Shape", size, "Draw it, or take one from the campaign"))
        shape_screen_open(editor->screen.app, &creature->shape, take_shape, editor);
    creature->x = form_number(form, "x", creature->x, ACROSS);
    creature->y = form_number(form, "y", creature->y, DOWN);
    ask_stages(form, creature);
}

static void describe(Form *form, void *owner)
{
    Editor *const editor = owner;
    const Handle held = editor->held;
    Movers movers = level_movers(document_level(&editor->document));
    if (held.kind == MOVER_SLIDE)
        ask_slide(form, &movers.slides[held.index]);
    else if (held.kind == MOVER_PORTAL)
        ask_portal(form, &movers.portals[held.index]);
    else
        ask_creature(form, editor, &movers.creatures[held.index]);
    if (form_button(form, "Remove it", "", "")) {
        handles_remove(&movers, held);
        form_close(form);
    }

    Error error;
    if (form_is_edited(form)) {
        editor->in_stroke &= form_is_edited_again(form);
        if (!changes_set_movers(editor, &movers, &error))
            form_refuse(form, &error);
    }
}

void mover_form_open(Editor *editor, Handle handle)
{
    static const char *const TITLES[] = {
        [MOVER_CREATURE] = "CREATURE", [MOVER_PORTAL] = "PORTAL", [MOVER_SLIDE] = "SLIDING ROWS"};
    editor->gesture.kind = GESTURE_NONE; /* it may be holding another */
    editor->held = handle;
    form_open(editor->screen.app, TITLES[handle.kind], describe, editor);
}

static void offer(Form *form, Editor *editor, Handle handle, const char *label, const char *summary)
{
    if (form_button(form, label, summary, "The movers tool adds and places these"))
        mover_form_open(editor, handle);
}

void mover_form_list(Form *form, Editor *editor)
{
    const Movers movers = level_movers(document_level(&editor->document));
    char summary[SUMMARY_BYTES];
    for (int i = 0; i < movers.creature_count; i++) {
        const Creature *const creature = &movers.creatures[i];
        snprintf(summary, sizeof summary, "at %d,%d", creature->x, creature->y);
        offer(form, editor, (Handle){.kind = MOVER_CREATURE, .index = i},
              creature->is_boss ? "Boss" : "Creature", *creature->name ? creature->name : summary);
    }
    for (int i = 0; i < movers.portal_count; i++) {
        snprintf(summary, sizeof summary, "at %d,%d", movers.portals[i].x[0],
                 movers.portals[i].y[0]);
        offer(form, editor, (Handle){.kind = MOVER_PORTAL, .index = i}, "Portal", summary);
    }
    for (int i = 0; i < movers.slide_count; i++) {
        snprintf(summary, sizeof summary, "%d to %d", movers.slides[i].first_row,
                 movers.slides[i].last_row);
        offer(form, editor, (Handle){.kind = MOVER_SLIDE, .index = i}, "Sliding rows", summary);
    }
}
