#include "editor/level_form.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "editor/broken.h"
#include "editor/changes.h"
#include "editor/mover_form.h"
#include "ui/form.h"

static World ask_world(Form *form, World world, const char *unnamed, const char *note)
{
    const char *names[WORLD_COUNT + 1] = {[WORLD_UNNAMED] = unnamed};
    for (World each = WORLD_UNNAMED + 1; each < WORLD_COUNT; each++)
        names[each] = world_name(each);
    return (World)form_choice(form, "World", (int)world, names, note);
}

static Layout ask_layout(Form *form, Layout layout)
{
    layout.width = form_number(form, "Brick width", layout.width, "In units of the field");
    layout.height = form_number(form, "Brick height", layout.height, "In units of the field");
    layout.gap = form_number(form, "Gap", layout.gap, "Between one brick and the next");
    layout.x = form_number(form, "Left margin", layout.x, "The x of the first column");
    layout.y = form_number(form, "Top margin", layout.y, "The y of the first row");
    return layout;
}

static Field ask_field(Form *form, Field field)
{
    field.width = form_number(form, "Field width", field.width, "It is scaled to fit the window");
    field.height = form_number(form, "Field height", field.height, "A ball is lost below this");
    field.paddle_y = form_number(form, "Paddle y", field.paddle_y, "How far down the paddle is");
    return field;
}

/* Empty columns that suited the old size would put the mirror off centre. */
static void drop_empty_columns(Level *level)
{
    level->columns = min_int(level->columns, 1);
    for (int i = 0; i < level->brick_count; i++)
        level->columns = max_int(level->columns, level->bricks[i].column + 1);
}

/* A Level takes any par below 1 for none. */
static bool check_par(int par, Error *error)
{
    char line[32];
    snprintf(line, sizeof line, "par: %d", par);
    return par == 0 || changes_check_line(line, error);
}

static void describe_level(Form *form, void *owner)
{
    Editor *const editor = owner;
    const Level *const old = document_level(&editor->document);
    Level level = level_copy(old);
    text_replace(&level.title, form_text(form, "Title", old->title, "What the level is called"));
    text_replace(&level.author, form_text(form, "Author", old->author, "If it is not the pack's"));
    text_replace(&level.story,
                 form_text(form, "Story", old->story, "A line that shows until the serve"));
    level.world = ask_world(form, old->world, "as pack", "The backdrop");
    level.par = form_number(form, "Par", old->par,
                            "The seconds to beat for the third star; 0 goes by the bricks");
    level.layout = ask_layout(form, old->layout);
    level.field = ask_field(form, old->field);
    if (memcmp(&level.layout, &old->layout, sizeof(Layout)) != 0 ||
        level.field.width != old->field.width)
        drop_empty_columns(&level);
    mover_form_list(form, editor);

    Error error;
    if (form_is_edited(form)) {
        editor->in_stroke &= form_is_edited_again(form);
        if (!check_par(level.par, &error) || !changes_set_level(editor, level_copy(&level), &error))
            form_refuse(form, &error);
    }
    level_free(&level);
}

static void describe_pack(Form *form, void *owner)
{
    Document *const document = &((Editor *)owner)->document;
    const Pack *const pack = &document->pack;
    const char *const title = form_text(form, "Title", pack->title, "As the pack browser shows it");
    const char *const author = form_text(form, "Author", pack->author, "Who made the pack");
    const World world = ask_world(form, pack->world, "in turn", "For the levels that name none");
    const char *const ending =
        form_text(form, "Ending", pack->ending, "What is told once the last level is cleared");
    if (strcmp(title, pack->title) != 0 || strcmp(author, pack->author) != 0 ||
        strcmp(ending, pack->ending) != 0 || world != pack->world)
        document_set_heading(document, (PackHeading){.title = text_copy(title),
                                                     .author = text_copy(author),
                                                     .ending = text_copy(ending),
                                                     .world = world});
}

void level_form_open(Editor *editor)
{
    if (!broken_refuses(editor))
        form_open(editor->screen.app, "LEVEL", describe_level, editor);
}

void level_form_open_for_pack(Editor *editor)
{
    form_open(editor->screen.app, "PACK", describe_pack, editor);
}
