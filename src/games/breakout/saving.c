#include "games/breakout/saving.h"

#include "core/archiving.h"
#include "games/breakout/lightning.h"
#include "games/breakout/movement.h"
#include "games/breakout/stages.h"
#include "levels/lvl.h"

enum { PADDLE_WIDTH_MAX = 300, RALLY_SPEED_MAX = 500 };

/* The bricks are a level in the .lvl format, so a run outlasts any change to its pack. */
static void write_bricks(const Breakout *game, FILE *out)
{
    Level level = level_new();
    level_set_grid(&level, &game->grid);
    level_set_movers(&level, &game->movers);
    fputc('\n', out);
    lvl_spell_level(out, &level);
    fputc('\n', out);
    level_free(&level);
}

static void read_bricks(Breakout *game, Archive *archive)
{
    Pack pack = pack_new();
    Error ignored;
    archive_require(archive, lvl_read(archive_take_paragraph(archive), "", &pack, &ignored) &&
                                 pack.count == 1 && pack.levels[0].rows > 0);
    if (!archive->damaged)
        stages_set_level(game, &pack.levels[0]);
    pack_free(&pack);
}

static void archive_progress(Breakout *game, Archive *archive)
{
    int number = game->setup.level + 1;
    archive_bool(archive, "random drops", &game->has_random_pickups);
    archive_int(archive, "at level", &number, 1, PACK_LEVELS_MAX);
    /* The pack may have been shortened since. The saved bricks then stand for its last level. */
    if (!breakout_is_endless(game))
        game->setup.level = min_int(number, game->setup.pack->count) - 1;
    archive_score(archive, &game->score);
    archive_int(archive, "spare lives", &game->spare_lives, 0, SPARE_LIVES_MAX);
    if (archive->out)
        write_bricks(game, archive->out);
    else
        read_bricks(game, archive);
}

static void archive_balls(Breakout *game, Archive *archive)
{
    archive_double(archive, "paddle x", &game->paddle.x, 0, game->grid.field.width);
    archive_double(archive, "paddle width", &game->paddle.width, 2 * BALL_RADIUS, PADDLE_WIDTH_MAX);
    archive_double(archive, "rally speed", &game->rally_speed, 1, RALLY_SPEED_MAX);
    archive_int(archive, "balls", &game->ball_count, 0, BALLS_MAX);
    for (int i = 0; i < game->ball_count; i++) {
        PlayBall *const ball = &game->balls[i];
        ball->body.radius = BALL_RADIUS;
        archive_ball(archive, "ball", &ball->body);
        archive_bool(archive, "ball held", &ball->held);
        archive_double(archive, "ball held at", &ball->held_offset, -PADDLE_WIDTH_MAX,
                       PADDLE_WIDTH_MAX);
        archive_tick(archive, "ball since", &ball->since);
    }
}

/* By name, and only those that are there, so that adding a kind of pickup changes no format. */
static void archive_pickups(Breakout *game, Archive *archive)
{
    const char *names[PICKUP_COUNT + 1];
    pickup_list_names(names);
    for (int pickup = 0; pickup < PICKUP_COUNT; pickup++) {

        char key[32];
        snprintf(key, sizeof key, "%s ends", names[pickup]);
        if (archive->out ? breakout_has(game, (Pickup)pickup) : archive_has(archive, key))
            archive_tick(archive, key, &game->pickup_ends[pickup]);
    }
    archive_int(archive, "falling", &game->falling_count, 0, FALLING_MAX);
    for (int i = 0; i < game->falling_count; i++) {
        FallingPickup *const falling = &game->falling[i];
        falling->pickup = (Pickup)archive_word(archive, "pickup", (int)falling->pickup, names);
        archive_point(archive, "pickup", &falling->centre);
    }
    archive_int(archive, "shots", &game->shot_count, 0, SHOTS_MAX);
    for (int i = 0; i < game->shot_count; i++) {
        game->shots[i].radius = SHOT_RADIUS;
        archive_ball(archive, "shot", &game->shots[i]);
    }
}

static void archive_lightning(Breakout *game, Archive *archive)
{
    const int last = grid_places(&game->grid) - 1;
    archive_tick(archive, "lightning due", &game->lightning_due);
    archive_int(archive, "lightning strikes", &game->lightning_strikes, 0, ARCHIVED_COUNT_MAX);
    archive_int(archive, "lightning target", &game->lightning_target, NO_PLACE, last);
    archive_int(archive, "lightning scar", &game->lightning_scar, 0, last);
    archive_tick(archive, "lightning fades", &game->lightning_fades);
}

static void archive_alarms_at(Breakout *game, int place, Archive *archive)
{
    archive_int(archive, "alarms at", &place, 0, grid_places(&game->grid) - 1);
    Alarms *const alarms = &game->alarms[place];
    archive_tick(archive, "heals", &alarms->heals);
    archive_tick(archive, "explodes", &alarms->explodes);
    if (alarms->explodes != 0)
        archive_bool(archive, "explosion scores", &alarms->scores);
    archive_require(archive, alarms->heals == 0 || brick_is_healing(game->grid.bricks[place]));
}

static void archive_alarms(Breakout *game, Archive *archive)
{
    for (int place = 0; archive->out && place < grid_places(&game->grid); place++)
        if (game->alarms[place].heals != 0 || game->alarms[place].explodes != 0)
            archive_alarms_at(game, place, archive);
    while (!archive->out && archive_has(archive, "alarms at"))
        archive_alarms_at(game, 0, archive);
    game->next_alarm = 0; /* the next tick works it out */
}

static void archive_tally(Breakout *game, Archive *archive)
{
    enum { COMBO_MAX = 10000000 };
    Tally *const tally = &game->tally;
    archive_int(archive, "par", &tally->par_seconds, 0, PAR_MAX);
    archive_int64(archive, "score before", &tally->score_before, 0, game->score);
    archive_int(archive, "level ticks", &tally->ticks, 0, ARCHIVED_COUNT_MAX);
    archive_int(archive, "best combo", &tally->best_combo, 0, COMBO_MAX);
    archive_int(archive, "lives lost", &tally->lives_lost, 0, ARCHIVED_COUNT_MAX);
    archive_int(archive, "broken", &tally->broken, 0, ARCHIVED_COUNT_MAX);
    archive_int(archive, "taken by lightning", &tally->taken_by_lightning, 0, ARCHIVED_COUNT_MAX);
    archive_int(archive, "idle returns", &game->idle_returns, 0, IDLE_RETURNS);
}

static void archive_creatures(Breakout *game, Archive *archive)
{
    for (int i = 0; i < game->movers.creature_count; i++) {
        PlayCreature *const creature = &game->creatures[i];
        archive_int(archive, "creature hits", &creature->hits, 0,
                    game->movers.creatures[i].behaviours[0].hits);
        archive_double(archive, "creature reach x", &creature->reach.x, -FIELD_SIDE_MAX,
                       FIELD_SIDE_MAX);
        archive_double(archive, "creature reach y", &creature->reach.y, -FIELD_SIDE_MAX,
                       FIELD_SIDE_MAX);
        archive_double(archive, "creature turns", &creature->turns, 0, 1);
        archive_int(archive, "creature safe for", &creature->safe_ticks, 0, TICKS_PER_SECOND);
        archive_int(archive, "creature attacks in", &creature->attack_ticks, 0, ARCHIVED_COUNT_MAX);
    }
    archive_int(archive, "bolts", &game->bolt_count, 0, BOLTS_MAX);
    for (int i = 0; i < game->bolt_count; i++) {
        game->bolts[i].radius = BOLT_RADIUS;
        archive_ball(archive, "bolt", &game->bolts[i]);
    }
    movement_place(game);
}

void saving_archive(void *state, Archive *archive)
{
    static const char *const STAGES[] = {[STAGE_SERVING] = "serving",
                                         [STAGE_RALLY] = "rally",
                                         [STAGE_CLEARED] = "cleared",
                                         [STAGE_ENDING] = "ending",
                                         [STAGE_WON] = "won",
                                         [STAGE_LOST] = "lost",
                                         NULL};
    Breakout *const game = state;
    archive_progress(game, archive);
    /* Version 1 ends here, and so resumes with a serve. */
    if (archive->damaged || !archive_has(archive, "stage"))
        return;
    game->stage = (Stage)archive_word(archive, "stage", (int)game->stage, STAGES);
    archive_tick(archive, "stage began", &game->stage_began);
    archive_tick(archive, "tick", &game->tick);
    archive_bits(archive, "luck", &game->rng.state);
    archive_int(archive, "combo hits", &game->combo_hits, 0, ARCHIVED_COUNT_MAX);
    archive_tick(archive, "last damage", &game->last_damage);
    archive_balls(game, archive);
    archive_pickups(game, archive);
    archive_lightning(game, archive);
    archive_alarms(game, archive);
    /* Early files of version 2 end here. */
    if (!archive_has(archive, "par"))
        return;
    archive_tally(game, archive);
    archive_creatures(game, archive);
}
