#include "play/play.h"

#include <string.h>

#include "play/play_advice.h"
#include "play/play_dialogs.h"
#include "ui/keys.h"

enum {
    SETTLING_TICKS = TICKS_PER_SECOND / 2,
    HINT_TICKS = 3 * TICKS_PER_SECOND,
};

bool play_is_on_autopilot(const Play *play)
{
    return play->screen.app->options.autoplay && !play->is_test;
}

SteeringMode play_steering_mode(const Play *play)
{
    const App *const app = play->screen.app;
    if (app->settings.values[SETTING_KEYS] == KEYS_LATCH)
        return STEERING_LATCH;
    return app->terminal.reports_releases ? STEERING_RELEASES : STEERING_TAP;
}

static void withdraw_offer(Play *play)
{
    runs_free_one(&play->offer);
    play->offer = (SavedRun){0};
}

static void get_ready(Play *play)
{
    withdraw_offer(play);
    play->countdown_ticks = 0;
    play->settling_ticks = SETTLING_TICKS;
    controls_release(&play->controls);
}

void play_restart(Play *play, int level)
{
    run_restart(&play->run, level);
    get_ready(play);
}

void play_take_offer(Play *play)
{
    run_resume(&play->run, &play->offer);
    get_ready(play);
}

static void interrupt(Screen *screen)
{
    play_dialogs_pause((Play *)screen);
}

static void uncover(Screen *screen)
{
    Play *const play = (Play *)screen;
    controls_release(&play->controls);
}

static Reaction take_input(Screen *screen, const Input *input)
{
    Play *const play = (Play *)screen;
    const int key = input_key(input);
    const bool looked_away = input->kind == INPUT_FOCUS_LOST && !play_is_on_autopilot(play) &&
                             !match_status(&play->run.match).plays_itself;
    if (play->is_test && (keys_leave(key) || key == 't')) {
        screen_close(screen);
    } else if (key == 'p' || key == INPUT_ENTER || key == INPUT_ESCAPE || looked_away) {
        play_dialogs_pause(play);
    } else if (key == 'q') {
        play_dialogs_ask_to_quit(play);
    } else if (key == '?') {
        play_dialogs_help(play);
    } else if (key == 'c' && play->offer.name) {
        play_take_offer(play);
    } else {
        controls_set_mode(&play->controls, play_steering_mode(play));
        if (play_is_on_autopilot(play) ||
            !controls_input(&play->controls, input, &play->run.match.view))
            return REACT_NOT;
        play->settling_ticks = SETTLING_TICKS;
        return REACT_TICK_NOW;
    }
    return REACT_REDRAW;
}

static bool is_moving(const Screen *screen)
{
    const Play *const play = (const Play *)screen;
    const bool sparkling = effects_are_moving(&play->run.match.effects);
    if (!screen_is_top(screen))
        return play->run.over && sparkling;
    /* A serve screen that is left alone costs nothing. */
    return match_status(&play->run.match).phase != PHASE_WAITING || play_is_on_autopilot(play) ||
           sparkling || play->settling_ticks > 0 ||
           controls_are_active(&play->controls, screen->app->now);
}

static void play_tick(Play *play, Command command)
{
    const App *const app = play->screen.app;
    Match *const match = &play->run.match;
    if (play_is_on_autopilot(play))
        command = match_autopilot(match);
    else
        command.lag_ticks = app->terminal.lag_ticks;
    match_step(match, &command, app_shows_effects(app));

    const GameStatus status = match_status(match);
    if (status.phase == PHASE_WAITING) {
        count_down(&play->settling_ticks);
        return;
    }
    play->settling_ticks = SETTLING_TICKS;
    play->run.under_way = true;
    play->hint_ticks = command.action ? 0 : max_int(play->hint_ticks - 1, 0);
    if (play->offer.name)
        withdraw_offer(play);
    if (status.phase != PHASE_PLAYING && play->is_test)
        screen_close(&play->screen);
    else if (status.phase != PHASE_PLAYING)
        play_dialogs_end(play);
    else if (status.wants_pause)
        play_dialogs_pause(play);
}

static void tick(Screen *screen, double time)
{
    Play *const play = (Play *)screen;
    if (play->run.over) {
        effects_step(&play->run.match.effects, &(Events){0});
        return;
    }
    const Command command = controls_tick(&play->controls, time, &play->run.match.view);
    if (play->countdown_ticks > 0)
        play->countdown_ticks--;
    else
        play_tick(play, command);
}

static void paint(Screen *screen, Canvas *canvas)
{
    Play *const play = (Play *)screen;
    Match *const match = &play->run.match;
    match_paint(match, canvas, rect_of_cells(0, 1, canvas->columns, canvas->rows - 1),
                app_shows_effects(screen->app));

    const GameStatus status = match_status(match);
    Hud hud = {.score = status.score, .best = play->run.best, .lives = status.lives, .title = ""};
    if (play_is_on_autopilot(play) || status.plays_itself)
        hud.pilot = " AUTOPILOT ";
    match->entry->scene->describe(match->state, &hud);
    hud_paint(canvas, &hud);

    if (screen_is_top(screen))
        play_advice_paint(play, canvas);
}

static void close_play(Screen *screen)
{
    Play *const play = (Play *)screen;
    withdraw_offer(play);
    run_close(&play->run);
}

static const ScreenType PLAY = {.size = sizeof(Play),
                                .input = take_input,
                                .paint = paint,
                                .is_moving = is_moving,
                                .tick = tick,
                                .interrupt = interrupt,
                                .uncover = uncover,
                                .close = close_play};

void play_count_down(Play *play)
{
    if (match_status(&play->run.match).phase == PHASE_PLAYING)
        play->countdown_ticks = COUNTDOWN_TICKS;
}

static Play *open_run(App *app, const GameEntry *entry, Pack pack, int level, bool is_test)
{
    Play *const play = screen_open(app, &PLAY);
    GameSetup setup = app_new_setup(app);
    setup.level = level;
    play->is_test = is_test;
    play->controls = controls_new(entry->game);
    play->hint_ticks = HINT_TICKS;
    play->settling_ticks = SETTLING_TICKS;
    run_begin(&play->run, app, entry, pack, setup, !is_test && !app->options.autoplay);
    return play;
}

static void find_offer(Play *play)
{
    SavedRuns runs = run_list_saved(play->screen.app);
    for (int i = 0; i < runs.count && !play->offer.name; i++)
        if (strcmp(runs.list[i].source, play->run.pack.source) == 0) {
            play->offer = runs.list[i];
            runs.list[i] = (SavedRun){0};
        }
    runs_free(&runs);
}

bool play_open_pack(App *app, Pack pack, int level, Error *error)
{
    if (pack_next_playable(&pack, level) >= pack.count) {
        error_set(error, "%s has nothing to break from level %d on", pack.name, level + 1);
        pack_free(&pack);
        return false;
    }
    Play *const play = open_run(app, &GAME_LIST[CABINET_BREAKOUT], pack, level, false);
    if (play->run.keeps)
        find_offer(play);
    return true;
}

void play_open_test(App *app, Pack pack)
{
    open_run(app, &GAME_LIST[CABINET_BREAKOUT], pack, 0, true);
}

bool play_open_saved(App *app, const SavedRun *saved, Error *error)
{
    Pack pack;
    if (!catalog_open(&app->pack_directories, saved->source, &pack, error))
        return false;
    run_resume(&open_run(app, &GAME_LIST[CABINET_BREAKOUT], pack, 0, false)->run, saved);
    return true;
}

const char *play_usual_pack(bool pure)
{
    return pure ? "classic" : "campaign";
}

void play_open(App *app, const GameEntry *entry)
{
    Pack pack = {0};
    Error error;
    if (!entry->has_levels)
        open_run(app, entry, pack, 0, false);
    else if (!catalog_open(&app->pack_directories, play_usual_pack(app->options.pure), &pack,
                           &error) ||
             !play_open_pack(app, pack, 0, &error))
        app_notify(app, &error);
}
