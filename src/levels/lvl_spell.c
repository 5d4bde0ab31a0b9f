#include <string.h>

#include "base/memory.h"
#include "levels/lvl.h"
#include "levels/lvl_movers.h"
#include "levels/lvl_tokens.h"

static void write_heading(FILE *out, const char *key, const char *value)
{
    fprintf(out, "%s:%s%s\n", key, *value ? " " : "", value);
}

static void write_world(FILE *out, World world)
{
    if (world != WORLD_UNNAMED)
        write_heading(out, "world", world_name(world));
}

/* Columns are padded to line up, so that the file looks like the level. */
static void write_bricks(FILE *out, const Grid *grid)
{
    char spelling[LVL_BRICK_BYTES];
    int width = 1;
    for (int place = 0; place < grid_places(grid); place++) {
        lvl_spell_brick(grid->bricks[place], spelling);
        width = max_int(width, (int)strlen(spelling));
    }
    for (int place = 0; place < grid_places(grid); place++) {
        lvl_spell_brick(grid->bricks[place], spelling);
        fprintf(out, "%*s%c", width, spelling, (place + 1) % grid->columns ? ' ' : '\n');
    }
}

void lvl_spell_level(FILE *out, const Level *level)
{
    const Field *const field = &level->field;
    const Layout *const layout = &level->layout;
    write_heading(out, "level", level->title);
    if (*level->author)
        write_heading(out, "author", level->author);
    write_world(out, level->world);
    if (memcmp(field, &FIELD_DEFAULT, sizeof *field) != 0)
        fprintf(out, "field: %d,%d,%d\n", field->width, field->height, field->paddle_y);
    if (*level->story)
        write_heading(out, "story", level->story);
    if (level->par > 0)
        fprintf(out, "par: %d\n", level->par);
    if (level->movers)
        lvl_movers_write(out, level->movers);
    if (!level_is_playable(level))
        write_heading(out, "draft", "nothing to break yet");
    fprintf(out, "%d,%d,%d,%d,%d,\n", layout->x, layout->y, layout->gap, layout->width,
            layout->height);
    const Grid grid = level_grid(level);
    write_bricks(out, &grid);
}

static void write_head(FILE *out, const Pack *pack)
{
    write_heading(out, "pack", pack->title);
    if (*pack->author)
        write_heading(out, "author", pack->author);
    write_world(out, pack->world);
    if (*pack->ending)
        write_heading(out, "ending", pack->ending);
}

void lvl_spell_pack(FILE *out, const Pack *pack)
{
    write_head(out, pack);
    for (int i = 0; i < pack->count; i++) {
        fputc('\n', out);
        lvl_spell_level(out, &pack->levels[i]);
    }
}

char *lvl_spelling(const Pack *pack, const Level *level)
{
    char *text = NULL;
    size_t size = 0;
    FILE *const out = memory_checked(open_memstream(&text, &size));
    if (level)
        lvl_spell_level(out, level);
    else
        write_head(out, pack);
    fclose(out);
    return memory_checked(text);
}
