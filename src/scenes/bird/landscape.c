#include "scenes/bird/landscape.h"

#include "scenes/bird/air.h"
#include "scenes/bird/silhouette.h"

static const double MARGIN_DIMMING = 0.45;
static const double CLOUD_OPACITY = 0.85;
enum {
    ROWS_PER_STRIDE = 60, /* of pixels */
    /* In a room with more pixels than these, a layer stands still and is part of the backdrop. */
    MOVING_CLOUDS_PIXELS_MAX = 12000,
    MOVING_FOREST_PIXELS_MAX = 30000,
};

static double zigzag(double along)
{
    return fabs(2 * (along - floor(along)) - 1);
}

static double peaks(double along)
{
    return 0.55 * zigzag(along * 1.5 + 0.62) + 0.33 * zigzag(along * 0.6 + 0.85) +
           0.12 * zigzag(along * 5.3);
}

static double hills(double along)
{
    return 0.5 + 0.35 * sin(along * 5.5) + 0.15 * sin(along * 12.7 + 1);
}

static double knolls(double along)
{
    return 0.2 + 0.2 * sin(along * 7);
}

/* Firs of unequal heights stand in groves. */
static double forest(double along)
{
    const double trees = along * 9;
    const double tree = floor(trees);
    const double height = 0.3 * sin(tree * 0.7) + 0.15 * sin(tree * 2.3) + 0.15;
    return knolls(along) + (height > 0.28 ? height * (1 - zigzag(trees)) : 0);
}

/* From 0 to 1 along: three puffs. */
static double cloud(double along)
{
    static const struct {
        double middle, radius, height;
    } PUFFS[] = {{0.2, 0.2, 0.5}, {0.48, 0.22, 1}, {0.76, 0.24, 0.6}};
    double height = 0;
    for (size_t i = 0; i < sizeof PUFFS / sizeof *PUFFS; i++) {
        const double out = (along - PUFFS[i].middle) / PUFFS[i].radius;
        height = fmax(height, PUFFS[i].height * sqrt(fmax(1 - out * out, 0)));
    }
    return height;
}

static const struct {
    Outline *outline;
    double foot, rise; /* as shares of the room's height */
    double speed;      /* as a share of the foreground's */
} RIDGES[RIDGE_COUNT] = {
    [RIDGE_PEAKS] = {peaks, 0.18, 0.26, 0},
    [RIDGE_HILLS] = {hills, 0.13, 0.11, 0},
    [RIDGE_FOREST] = {forest, 0.04, 0.15, 0.12},
};

/* Slow, soft outlines seem to glide even by whole pixels, and every step is paid for in bytes. */
static double in_strides(Rect room, double pixels)
{
    const int stride = 1 + room.height / ROWS_PER_STRIDE;
    return floor(pixels / stride) * stride;
}

static int foot_of(Rect room, Ridge ridge)
{
    return room.y + room.height - (int)lround(RIDGES[ridge].foot * room.height);
}

static void paint_crest(Canvas *canvas, Rect room, const Sky *sky, Ridge ridge, double scrolled)
{
    /* With nothing behind them, firs would pass for obstacles. */
    const bool is_bare = ridge == RIDGE_FOREST && !canvas_is_rich(canvas);
    const Silhouette crest = {.outline = is_bare ? knolls : RIDGES[ridge].outline,
                              .origin = room.x - in_strides(room, scrolled * RIDGES[ridge].speed),
                              .length = room.height,
                              .foot = foot_of(room, ridge),
                              .rise = RIDGES[ridge].rise * room.height,
                              .shading = &sky->ridges[ridge],
                              .opacity = 1};
    silhouette_paint(canvas, &crest, room.x, room.x + room.width);
}

static void paint_base(Canvas *canvas, Rect room, const Sky *sky, Ridge ridge)
{
    canvas_fill(canvas, (Rect){room.x, foot_of(room, ridge), room.width, room.height},
                air_shade(canvas, &sky->ridges[ridge], 1));
}

static void paint_clouds(Canvas *canvas, Rect room, const Sky *sky, double scrolled)
{
    static const struct {
        double x, y; /* in shares of a lap, and of the room's height */
        double size; /* the larger is the nearer, and so the faster and the more solid */
    } CLOUDS[] = {{0.75, 0.43, 0.55}, {0.2, 0.38, 0.65}, {0.95, 0.3, 0.85}, {0.5, 0.2, 1}};
    const double longest = 0.46 * min_int(room.width, room.height);
    const double lap = room.width + longest;
    for (size_t i = 0; i < sizeof CLOUDS / sizeof *CLOUDS; i++) {
        const double size = CLOUDS[i].size;
        const double gone = fmod((1 - CLOUDS[i].x) * lap + scrolled * 0.05 * size, lap);
        const Silhouette shape = {.outline = cloud,
                                  .origin = room.x + room.width - in_strides(room, gone),
                                  .length = longest * size,
                                  .foot = room.y + (int)(CLOUDS[i].y * room.height),
                                  .rise = 0.26 * longest * size,
                                  .shading = &sky->clouds,
                                  .opacity = CLOUD_OPACITY * (0.3 + 0.7 * size)};
        silhouette_paint(canvas, &shape, (int)shape.origin, (int)(shape.origin + shape.length) + 1);
    }
}

/* Without colour, land as solid as the bird would hide it. */
static void paint_grass(Canvas *canvas, Rect field, int scrolled)
{
    static const wchar_t GRASS[] = L"__,___.__\\/____,_._";
    for (int x = 0; x < field.width; x++)
        canvas_put(canvas, field.x + x, (field.y + field.height) / 2 - 1,
                   GRASS[(x + scrolled) % (int)wcslen(GRASS)], (Pen){COLOUR_TEXT, COLOUR_NIGHT});
}

/* In a very wide window the sky goes on beyond the field, where nothing flies. */
static void dim_margins(Canvas *canvas, const BackdropPlan *plan)
{
    const Rect field = plan->field;
    const int widths[] = {field.x - plan->room.x, plan->room.width};
    const int lefts[] = {plan->room.x, field.x + field.width};
    for (int side = 0; side < 2; side++)
        canvas_tint(canvas, (Rect){lefts[side], field.y, widths[side], field.height}, COLOUR_SHADOW,
                    MARGIN_DIMMING);
}

static void paint_flat_backdrop(Canvas *canvas, const BackdropPlan *plan)
{
    const Sky *const sky = &SKIES[plan->variant];
    if (canvas_is_rich(canvas))
        canvas->paper = sky->flat;
    canvas_fill(canvas, canvas_bounds(canvas), canvas->paper);
    canvas_clip(canvas, plan->room);
    paint_base(canvas, plan->room, sky, RIDGE_FOREST);
}

static bool do_clouds_move(Rect room)
{
    return room.width * room.height <= MOVING_CLOUDS_PIXELS_MAX;
}

static bool does_forest_move(Rect room)
{
    return room.width * room.height <= MOVING_FOREST_PIXELS_MAX;
}

static void paint_backdrop(Canvas *canvas, const BackdropPlan *plan)
{
    const Sky *const sky = &SKIES[plan->variant];
    canvas_fill(canvas, canvas_bounds(canvas), COLOUR_NIGHT);
    canvas_clip(canvas, plan->room);
    if (canvas_is_rich(canvas)) {
        air_paint(canvas, plan->room, sky);
        paint_crest(canvas, plan->room, sky, RIDGE_PEAKS, 0);
        paint_base(canvas, plan->room, sky, RIDGE_PEAKS);
        paint_crest(canvas, plan->room, sky, RIDGE_HILLS, 0);
        paint_base(canvas, plan->room, sky, RIDGE_HILLS);
        if (!do_clouds_move(plan->room))
            paint_clouds(canvas, plan->room, sky, 0);
    }
    paint_base(canvas, plan->room, sky, RIDGE_FOREST);
    if (!does_forest_move(plan->room))
        paint_crest(canvas, plan->room, sky, RIDGE_FOREST, 0);
    dim_margins(canvas, plan);
}

static void begin(Canvas *canvas, const Viewport *view, BackdropPainter *painter, Hour hour)
{
    canvas_begin(canvas, painter,
                 (BackdropPlan){.room = view->room, .field = view->area, .variant = hour});
    canvas_clip(canvas, view->area);
}

void landscape_begin_flat(Canvas *canvas, const Viewport *view, Hour hour)
{
    begin(canvas, view, paint_flat_backdrop, hour);
    if (canvas->look.depth == DEPTH_MONO)
        paint_grass(canvas, view->area, 0);
}

void landscape_begin(Canvas *canvas, const Viewport *view, Hour hour, double scrolled)
{
    const Sky *const sky = &SKIES[hour];
    begin(canvas, view, paint_backdrop, hour);
    if (canvas_is_rich(canvas) && do_clouds_move(view->room))
        paint_clouds(canvas, view->room, sky, scrolled);
    if (canvas->look.depth == DEPTH_MONO)
        paint_grass(canvas, view->area, (int)(scrolled * RIDGES[RIDGE_FOREST].speed));
    else if (does_forest_move(view->room))
        paint_crest(canvas, view->room, sky, RIDGE_FOREST, scrolled);
}
