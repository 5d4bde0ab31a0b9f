/* What is drawn, with no terminal. */
#include <stdlib.h>

#include "draw/cell.h"
#include "games/breakout/pickups.h"
#include "play/match.h"
#include "scenes/breakout_scene.h"
#include "scenes/brick_art.h"
#include "scenes/court_art.h"
#include "scenes/pickup_art.h"
#include "support/court.h"
#include "support/harness.h"

static const Look LOOKS[] = {
    {.depth = DEPTH_256, .blocks = true},  {.depth = DEPTH_256, .blocks = false},
    {.depth = DEPTH_8, .blocks = true},    {.depth = DEPTH_8, .blocks = false},
    {.depth = DEPTH_MONO, .blocks = true}, {.depth = DEPTH_MONO, .blocks = false}};
static const Look RICH = {.depth = DEPTH_256, .blocks = true};

static Rect room_of(int columns, int rows)
{
    return rect_of_cells(0, 1, columns, rows - 1);
}

static const Grid *classic_grid(void)
{
    return court_grid("classic");
}

/* Every cell of a canvas, with or without its colours, as text. */
static const char *fingerprint(const Canvas *canvas, bool with_colours)
{
    char *const text = scratch_zeroed((size_t)(canvas->columns * canvas->rows) * 16 + 1);
    char *end = text;
    for (int row = 0; row < canvas->rows; row++)
        for (int column = 0; column < canvas->columns; column++) {
            const Cell cell = cell_at(canvas, column, row);
            end += sprintf(end, with_colours ? "%lc%d/%d," : "%lc", cell.glyph, cell.text,
                           cell.ground);
        }
    return text;
}

static const struct {
    int columns, rows, pitch_x, pitch_y;
} SIZES[] = {{48, 14, 3, 1},  {80, 23, 5, 2},  {80, 24, 5, 2},
             {100, 30, 6, 3}, {120, 30, 7, 3}, {200, 50, 12, 5}};

TEST_EACH(bricks_have_a_whole_pitch_and_the_field_fills_the_window, COUNT_OF(SIZES))
{
    const Rect room = room_of(SIZES[row].columns, SIZES[row].rows);
    const Viewport view = viewport_fit_grid(classic_grid(), room, false);
    EXPECT(view.pitch_x == SIZES[row].pitch_x && view.pitch_y == SIZES[row].pitch_y);
    EXPECT(view.area.width >= 0.93 * room.width && view.area.height >= 0.92 * room.height);
}

TEST(all_18_rows_of_an_lbreakout_level_fit_80x23_at_the_usual_pitch)
{
    const Grid grid = {
        .field = {420, 330, 315}, .layout = {0, 0, 0, 30, 15}, .columns = 14, .rows = 18};
    const Viewport view = viewport_fit_grid(&grid, room_of(80, 23), false);
    const Rect paddle = viewport_paddle(&view, box_at(0, 315, 96, 10));
    EXPECT(view.pitch_x == 5 && view.pitch_y == 2 && view.first_brick.y == 2);
    EXPECT(paddle.y + paddle.height == 46 && paddle.y - (viewport_brick(&view, 0, 17).y + 2) == 6);
}

static void expect_faithful(const Grid *grid, Rect room, bool whole_cells)
{
    const Viewport view = viewport_fit_grid(grid, room, whole_cells);
    EXPECT(rect_holds(room, view.area.x, view.area.y));
    EXPECT(rect_holds(room, view.area.x + view.area.width - 1, view.area.y + view.area.height - 1));
    EXPECT(view.scale_x <= 1.6001 * view.scale_y &&
           view.scale_y <= (room.width < 64 ? 3.2001 : 1.6001) * view.scale_x);

    const int last = grid_places(grid) - 1;
    const Box box = grid_brick_box(grid, last);
    const Rect rect = viewport_brick(&view, last % grid->columns, last / grid->columns);
    EXPECT(fabs(rect.x - viewport_x(&view, box.left)) <= 1 &&
           fabs(rect.y - viewport_y(&view, box.top)) <= 1);
    EXPECT(fabs(rect.x + rect.width - viewport_x(&view, box.right)) <= 1.5);
    EXPECT(whole_cells || fabs(rect.y + rect.height - viewport_y(&view, box.bottom)) <= 1.01);

    const Rect paddle = viewport_paddle(&view, box_at(0, grid->field.paddle_y, 96, PADDLE_HEIGHT));
    const Rect ball =
        court_art_ball_rect(&view, (Vec){50, grid->field.paddle_y - BALL_RADIUS}, BALL_RADIUS);
    EXPECT(paddle.y % 2 == 0 && rect_holds(view.area, paddle.x, paddle.y + 1));
    /* In an upright window the ball stays round, and so is shorter than its stretched box. */
    const int gap_max = view.scale_y > 1.6001 * view.scale_x ? 2 : 1;
    EXPECT(abs(ball.y + ball.height - paddle.y) <= gap_max && rect.y + rect.height < paddle.y);
}

TEST(what_is_drawn_and_what_collides_agree_at_every_size)
{
    const Grid *const grids[] = {
        classic_grid(),
        &(Grid){.field = {420, 330, 315}, .layout = {0, 0, 0, 30, 15}, .columns = 14, .rows = 18},
        &(Grid){.field = {320, 240, 210}, .layout = {32, 32, 0, 32, 16}, .columns = 8, .rows = 5}};
    for (int i = 0; i < COUNT_OF(grids); i++)
        for (int columns = 40; columns < 260; columns++)
            for (int rows = 14; rows < 80; rows++)
                expect_faithful(grids[i], room_of(columns, rows), (columns + rows) % 2);
}

static const char *brick_picture(Look look, Rect room, Brick brick)
{
    Grid grid = *classic_grid();
    const Viewport view = viewport_fit_grid(&grid, room, look.depth != DEPTH_256 || !look.blocks);
    Canvas canvas = canvas_new(16, 4, look);
    canvas_clear(&canvas, COLOUR_NIGHT);
    if (brick.kind != BRICK_NONE)
        brick_art_paint(&canvas, &view,
                        (Rect){0, 0, view.first_brick.width, view.first_brick.height}, brick);
    const char *const picture = fingerprint(&canvas, true);
    canvas_free(&canvas);
    return picture;
}

TEST_EACH(every_kind_and_strength_of_brick_looks_different_in_one_colour, COUNT_OF(LOOKS))
{
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        const char *pictures[BRICK_KIND_COUNT * BRICK_HITS_MAX];
        int count = 0;
        for (int kind = 0; kind < BRICK_KIND_COUNT; kind++)
            for (uint8_t hits = 1;
                 kind != BRICK_HIDDEN && hits <= (BRICK_TYPES[kind].has_strength ? 3 : 1); hits++)
                pictures[count++] =
                    brick_picture(LOOKS[row], room_of(SIZES[size].columns, SIZES[size].rows),
                                  (Brick){(uint8_t)kind, hits, BRICK_BLUE, 0});
        for (int a = 0; a < count; a++)
            for (int b = 0; b < a; b++)
                ck_assert_msg(strcmp(pictures[a], pictures[b]) != 0, "bricks %d and %d at size %d",
                              a, b, size);
    }
}

TEST(pickups_differ_in_monochrome_and_bad_ones_stand_out)
{
    const char *all = "";
    for (int pickup = PICKUP_NONE + 1; pickup < PICKUP_COUNT; pickup++) {
        Canvas canvas = canvas_new(3, 1, (Look){.depth = DEPTH_MONO, .blocks = false});
        pickup_art_paint_label(&canvas, 0, 0, 3, (Pickup)pickup);
        const char *const picture = fingerprint(&canvas, false);
        EXPECT(!strstr(all, picture) && (*picture == '!') == PICKUPS[pickup].bad);
        EXPECT(cell_at(&canvas, 1, 0).ground == !PICKUPS[pickup].bad);
        all = scratch_format("%s %s", all, picture);
        canvas_free(&canvas);
    }
}

TEST(text_never_reaches_a_cell_as_a_control_code)
{
    Canvas canvas = canvas_new(12, 1, RICH);
    canvas_text(&canvas, 0, 0,
                "é\033[2J\x0e\xc2\x9b\xff\xe2\x80\x8f"
                "e\xcc\x81!",
                (Pen){COLOUR_TEXT, COLOUR_NIGHT});
    ck_assert_str_eq(fingerprint(&canvas, false), "é?[2J????e! ");
    EXPECT(cell_at(&canvas, 9, 0).accent == 0x301 && cell_at(&canvas, 10, 0).accent == 0);
    canvas.look.blocks = false;
    canvas_text(&canvas, 0, 0, "é←日♥", (Pen){COLOUR_TEXT, COLOUR_NIGHT});
    ck_assert_str_eq(fingerprint(&canvas, false), "?<?oJ????e! ");
    canvas_free(&canvas);
}

static Match *start_match(const GameEntry *entry, int level)
{
    Match *const match = scratch_zeroed(sizeof *match);
    match_start(match, entry,
                &(GameSetup){7, court_pack("campaign"), level, false, DIFFICULTY_NORMAL});
    return match;
}

static void expect_effects_to_change_nothing(const GameEntry *entry)
{
    Match *const matches[] = {start_match(entry, 9), start_match(entry, 9)};
    Canvas canvas = canvas_new(80, 24, RICH);
    for (int tick = 0; tick < 3000; tick++) {
        for (int on = 0; on < 2; on++) {
            const Command command = match_autopilot(matches[on]);
            match_step(matches[on], &command, on);
            match_arrange(matches[on], &canvas, room_of(80, 24));
            if (tick % 5 == 0)
                match_paint(matches[on], &canvas, on);
        }
        if (tick % 50 != 49) /* a difference would last */
            continue;
        char *const plain = game_save(entry->game, matches[0]->state);
        char *const adorned = game_save(entry->game, matches[1]->state);
        EXPECT(strcmp(plain, adorned) == 0);
        free(adorned);
        free(plain);
    }
    EXPECT(match_status(matches[0]).score > 0);
    EXPECT(matches[0]->effects.count == 0 && matches[1]->effects.rng.state != 0);
    canvas_free(&canvas);
}

TEST(effects_never_change_play)
{
    for (int i = 0; i < GAME_COUNT; i++)
        expect_effects_to_change_nothing(&GAME_LIST[i]);
}

static void show_tick(Match *match, Canvas *canvas)
{
    match_arrange(match, canvas, room_of(canvas->columns, canvas->rows));
    match_paint(match, canvas, true);
}

static void play_tick(Match *match)
{
    const Command command = match_autopilot(match);
    match_step(match, &command, true);
}

TEST(nothing_covers_the_ball_or_shares_its_colour)
{
    Match *const match = start_match(game_list_find("breakout"), 9);
    Breakout *const game = match->state;
    Canvas canvas = canvas_new(80, 24, RICH);
    for (int tick = 0; tick < 3000; tick++) {
        play_tick(match);
        show_tick(match, &canvas);
        int white = 0;
        for (int pixel = 0; pixel < 80 * 48; pixel++)
            white += canvas.pixels[pixel] == COLOUR_BALL;
        EXPECT(white <= 4 * game->ball_count);
        for (int i = 0; i < game->ball_count; i++) {
            const Rect ball =
                court_art_ball_rect(&match->view, game->balls[i].body.centre, BALL_RADIUS);
            const Cell cell = rect_holds(match->view.area, ball.x, ball.y)
                                  ? cell_at(&canvas, ball.x, ball.y / 2)
                                  : (Cell){.ground = 231};
            EXPECT(cell.ground == 231 || (cell.glyph == L'▄' && cell.text == 231));
        }
    }
    canvas_free(&canvas);
}

static const Look SMOOTH = {.depth = DEPTH_RGB, .blocks = true};

static bool are_alike(const Canvas *a, const Canvas *b)
{
    const size_t cells = (size_t)a->columns * (size_t)a->rows;
    return memcmp(a->pixels, b->pixels, 2 * cells * sizeof(Colour)) == 0 &&
           memcmp(a->marks, b->marks, cells * sizeof(Mark)) == 0;
}

TEST_EACH(a_frame_that_is_mended_equals_one_painted_afresh, COUNT_OF(SIZES))
{
    for (int game = 0; game < GAME_COUNT; game++) {
        const Look look = (row + game) % 2 ? LOOKS[row] : SMOOTH;
        Match *const match = start_match(&GAME_LIST[game], 5 + row);
        Canvas kept = canvas_new(SIZES[row].columns, SIZES[row].rows, look);
        for (int tick = 1; tick <= 600; tick++) {
            play_tick(match);
            if (tick % 3 == 0)
                show_tick(match, &kept);
            if (tick % 150 != 0)
                continue;
            Canvas fresh = canvas_new(kept.columns, kept.rows, look);
            show_tick(match, &fresh);
            ck_assert_msg(are_alike(&kept, &fresh), "game %d at tick %d", game, tick);
            canvas_free(&fresh);
        }
        canvas_free(&kept);
    }
}

TEST(in_24_bit_a_ball_moves_on_every_frame)
{
    Match *const match = start_match(game_list_find("breakout"), 0);
    const Breakout *const game = match->state;
    Canvas canvases[2] = {canvas_new(80, 24, SMOOTH), canvas_new(80, 24, SMOOTH)};
    while (game->stage != STAGE_RALLY)
        play_tick(match);
    match_arrange(match, &canvases[0], room_of(80, 24));
    for (int tick = 0; tick < 300; tick++) {
        play_tick(match);
        canvas_clear(&canvases[tick % 2], COLOUR_NIGHT);
        court_art_ball(&canvases[tick % 2], &match->view, &game->balls[0].body, COLOUR_BALL);
        EXPECT(!are_alike(&canvases[0], &canvases[1]));
    }
    canvas_free(&canvases[0]);
    canvas_free(&canvases[1]);
}

TEST(there_are_at_most_three_large_flashes_in_a_second)
{
    Effects *const effects = scratch_zeroed(sizeof *effects);
    int flashes[10 * TICKS_PER_SECOND];
    int count = 0;
    effects_celebrate(effects, COUNT_OF(flashes));
    for (int tick = 0; tick < COUNT_OF(flashes); tick++) {
        const int dark_ticks = effects->dark_ticks;
        effects_step(effects);
        for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
            effects_react(effects,
                          &(Event){.kind = (EventKind)kind, .where = {0, 0, 25, 10}, .detail = 1});
        int large = 0;
        for (int i = 0; i < effects->count; i++)
            large += effects->sparks[i].kind == SPARK_LIGHT && effects->sparks[i].size.x > 40;
        EXPECT(large <= 1);
        if (effects->dark_ticks > dark_ticks)
            flashes[count++] = tick;
        EXPECT(count < 4 || flashes[count - 1] - flashes[count - 4] > TICKS_PER_SECOND);
    }
    EXPECT(count > 20);
}

TEST(every_pickup_has_its_own_colour)
{
    for (int a = PICKUP_NONE + 1; a < PICKUP_COUNT; a++)
        for (int b = PICKUP_NONE + 1; b < a; b++)
            EXPECT(colour_difference(depth_appearance(pickup_art_colour((Pickup)a), DEPTH_256),
                                     depth_appearance(pickup_art_colour((Pickup)b), DEPTH_256)) >=
                   40);
}

TEST(the_hud_shows_each_active_power_and_its_time)
{
    Breakout *const game = court_start("classic", NORMAL);
    pickups_grant(game, PICKUP_LASER);
    pickups_grant(game, PICKUP_NARROW);
    Hud hud = {.score = 1450, .lives = 2};
    BREAKOUT_SCENE.describe(game, &hud);
    for (int wide = 0; wide < 2; wide++) {
        Canvas canvas = canvas_new(wide ? 80 : 48, 1, RICH);
        hud_paint(&canvas, &hud);
        EXPECT_WITHIN(fingerprint(&canvas, false),
                      wide ? "laser  8   narrow 10  ♥ ♥" : "L8  N10 ♥ ♥");
        EXPECT_WITHIN(fingerprint(&canvas, false), "SCORE 1,450");
        EXPECT_WITHIN(fingerprint(&canvas, false), "LEVEL 1/7");
        canvas_free(&canvas);
    }
}
