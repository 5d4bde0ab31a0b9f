#include "sound/tunes.h"

#include "base/memory.h"
#include "core/command.h"
#include "levels/pickup.h"

enum {
    NOTES_MAX = 5,
    REPEAT_TICKS = 3,       /* an explosion breaks many bricks at once, and they are one sound */
    BRICK_COMBO_TICKS = 75, /* as in breakout's scoring */
    BERRY_COMBO_TICKS = 105 /* berries come about a second apart, so a miss ends it */
};

/* Semitones above middle C. The tunes keep to this pentatonic scale, in which no two notes clash.
 */
enum { C3 = -12, G3 = -5, A3 = -3, C4 = 0, E4 = 4, G4 = 7, C5 = 12, E5 = 16, G5 = 19, C6 = 24 };
static const int COMBO_SCALE[] = {0, 2, 5, 7, 9, 12, 14, 17, 19, 21, 24, 26, 29}; /* up from a G */

/* Notes of one timbre and length, one after another. */
typedef struct {
    Timbre timbre;
    int pitches[NOTES_MAX], count;
    int combo_ticks; /* if not 0, it rises with the combo, and keeps that going for so long */
    double slide, seconds, volume; /* of each, as in Note */
    double gap;                    /* seconds from the start of one to that of the next */
} Tune;

#define PITCHES(...) .pitches = {__VA_ARGS__}, .count = COUNT_OF(((int[]){__VA_ARGS__}))

static const Tune TUNES[EVENT_KIND_COUNT] = {
    [EVENT_CREATURE_HIT] = {.timbre = TIMBRE_REED,
                            PITCHES(G3),
                            .slide = -5,
                            .seconds = 0.1,
                            .volume = 0.4,
                            .combo_ticks = BRICK_COMBO_TICKS},
    [EVENT_CREATURE_BEATEN] = {.timbre = TIMBRE_REED,
                               PITCHES(C4, G4, C5),
                               .slide = 2,
                               .seconds = 0.16,
                               .volume = 0.3,
                               .gap = 0.06},
    [EVENT_PORTAL] = {.timbre = TIMBRE_PURE,
                      PITCHES(C5, G5),
                      .slide = 12,
                      .seconds = 0.18,
                      .volume = 0.22,
                      .gap = 0.03},
    [EVENT_PADDLE_STRUCK] = {.timbre = TIMBRE_REED,
                             PITCHES(C3, C3),
                             .slide = -2,
                             .seconds = 0.12,
                             .volume = 0.45,
                             .gap = 0.07},
    [EVENT_LAST_BLOW] =
        {.timbre = TIMBRE_NOISE, PITCHES(C5), .slide = -24, .seconds = 0.8, .volume = 0.8},
    [EVENT_BRICK_HIT] = {.timbre = TIMBRE_REED,
                         PITCHES(G4),
                         .seconds = 0.05,
                         .volume = 0.25,
                         .combo_ticks = BRICK_COMBO_TICKS},
    [EVENT_BRICK_BROKEN] = {.timbre = TIMBRE_CHIME,
                            PITCHES(G4),
                            .seconds = 0.22,
                            .volume = 0.45,
                            .combo_ticks = BRICK_COMBO_TICKS},
    [EVENT_BRICK_GROWN] =
        {.timbre = TIMBRE_PURE, PITCHES(C4), .slide = 12, .seconds = 0.12, .volume = 0.25},
    [EVENT_EXPLOSION] =
        {.timbre = TIMBRE_NOISE, PITCHES(G5), .slide = -24, .seconds = 0.45, .volume = 0.8},
    [EVENT_LIGHTNING] = {.timbre = TIMBRE_NOISE,
                         PITCHES(C6 + 24, C6 + 12),
                         .slide = -18,
                         .seconds = 0.18,
                         .volume = 0.35,
                         .gap = 0.05},
    [EVENT_PADDLE_HIT] =
        {.timbre = TIMBRE_PURE, PITCHES(C4), .slide = -3, .seconds = 0.09, .volume = 0.55},
    [EVENT_PICKUP_CAUGHT] = {.timbre = TIMBRE_PURE,
                             PITCHES(C5, E5, G5, C6),
                             .seconds = 0.12,
                             .volume = 0.3,
                             .gap = 0.045},
    [EVENT_BERRY_EATEN] = {.timbre = TIMBRE_CHIME,
                           PITCHES(G4, G5),
                           .seconds = 0.13,
                           .volume = 0.4,
                           .gap = 0.05,
                           .combo_ticks = BERRY_COMBO_TICKS},
    [EVENT_BALL_LOST] =
        {.timbre = TIMBRE_PURE, PITCHES(G4), .slide = -17, .seconds = 0.25, .volume = 0.35},
    [EVENT_BIRD_HURT] =
        {.timbre = TIMBRE_NOISE, PITCHES(C6), .slide = -12, .seconds = 0.16, .volume = 0.7},
    [EVENT_LEVEL_CLEARED] = {.timbre = TIMBRE_CHIME,
                             PITCHES(G4, C5, E5, G5, C6),
                             .seconds = 0.5,
                             .volume = 0.35,
                             .gap = 0.09},
    [EVENT_LEVEL_BEGUN] =
        {.timbre = TIMBRE_PURE, PITCHES(G4, C5), .seconds = 0.25, .volume = 0.3, .gap = 0.12},
    [EVENT_MEDAL_EARNED] = {.timbre = TIMBRE_CHIME,
                            PITCHES(C5, G5, E5, C6),
                            .seconds = 0.4,
                            .volume = 0.3,
                            .gap = 0.11},
    [EVENT_ROW_SENT] = {.timbre = TIMBRE_REED,
                        PITCHES(G4, G5),
                        .slide = 7,
                        .seconds = 0.14,
                        .volume = 0.3,
                        .gap = 0.07},
    [EVENT_ROW_BLOCKED] =
        {.timbre = TIMBRE_CHIME, PITCHES(C6, G5), .seconds = 0.15, .volume = 0.35, .gap = 0.05},
    [EVENT_ROW_THREATENS] = {.timbre = TIMBRE_REED,
                             PITCHES(E4, C4, E4, C4),
                             .seconds = 0.09,
                             .volume = 0.3,
                             .gap = 0.1},
};

static const Tune BAD_PICKUP = {.timbre = TIMBRE_REED,
                                PITCHES(A3, G3),
                                .slide = -1,
                                .seconds = 0.14,
                                .volume = 0.3,
                                .gap = 0.09};
static const Tune GOLDEN_BERRY = {.timbre = TIMBRE_CHIME,
                                  PITCHES(G4, C5, G5, C6),
                                  .seconds = 0.2,
                                  .volume = 0.3,
                                  .gap = 0.045,
                                  .combo_ticks = BERRY_COMBO_TICKS};
static const Tune LOST_LIFE = {
    .timbre = TIMBRE_REED, PITCHES(E4, C4, A3, C3), .seconds = 0.3, .volume = 0.35, .gap = 0.13};

static const Tune *tune_of(const Event *event)
{
    if (event->kind == EVENT_PICKUP_CAUGHT && PICKUPS[event->detail].bad)
        return &BAD_PICKUP;
    if (event->kind == EVENT_BERRY_EATEN && event->detail == 1)
        return &GOLDEN_BERRY;
    return &TUNES[event->kind];
}

static void play(const Tune *tune, int semitones_higher, Mixer *mixer)
{
    for (int i = 0; i < tune->count; i++)
        mixer_add(mixer, (Note){.timbre = tune->timbre,
                                .pitch = tune->pitches[i] + semitones_higher,
                                .slide = tune->slide,
                                .delay = i * tune->gap,
                                .seconds = tune->seconds,
                                .volume = tune->volume});
}

void tunes_tick(Tunes *tunes)
{
    count_down(&tunes->combo_wait);
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        count_down(&tunes->repeat_waits[kind]);
}

/* Returns how many semitones it has risen. */
static int extend_combo(Tunes *tunes, int ticks)
{
    tunes->combo = tunes->combo_wait > 0 ? min_int(tunes->combo + 1, COUNT_OF(COMBO_SCALE) - 1) : 0;
    tunes->combo_wait = ticks;
    return COMBO_SCALE[tunes->combo];
}

void tunes_play_event(Tunes *tunes, const Event *event, Mixer *mixer)
{
    if (tunes->repeat_waits[event->kind] > 0)
        return;
    tunes->repeat_waits[event->kind] = REPEAT_TICKS;
    const Tune *const tune = tune_of(event);
    play(tune, tune->combo_ticks > 0 ? extend_combo(tunes, tune->combo_ticks) : 0, mixer);
}

void tunes_play_lost_life(Tunes *tunes, Mixer *mixer)
{
    tunes->combo_wait = 0;
    play(&LOST_LIFE, 0, mixer);
}
