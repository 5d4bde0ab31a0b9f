#include "play/play.h"

#include "levels/loader.h"
#include "play/captions.h"
#include "play/controls.h"
#include "play/ending.h"
#include "play/help.h"
#include "play/pause.h"
#include "play/rewind.h"
#include "play/run_view.h"
#include "ui/keys.h"

enum {
    SETTLING_TICKS = TICKS_PER_SECOND / 2,
    HINT_TICKS = 3 * TICKS_PER_SECOND,
    CELEBRATION_TICKS = 8 * TICKS_PER_SECOND,
};

typedef struct {
    Screen screen;
    Pack pack;
    bool is_test;
    Run run;
    Rewind rewind;
    double last_step; /* when */
    Controls controls;
    Chooser chooser;
    int countdown_ticks;
    int settling_ticks; /* for which the picture may still change by itself */
    int hint_ticks;
    /* A saved run of this game and pack, until play begins. Its name is NULL without one. */
    SavedRun offer;
} Play;

static bool is_on_autopilot(const Play *play)
{
    return play->screen.app->options.autoplay && !play->is_test;
}

/* A game that nobody steers has no need to wait for the link. */
static bool is_steered(const Play *play)
{
    return !is_on_autopilot(play) && !match_status(&play->run.match).plays_itself;
}

static bool waits_for_link(const Play *play)
{
    return play->screen.app->terminal.is_stalled && is_steered(play);
}

/* Holds a game that is in full flight for a second, so that the player can find the ball. */
static void get_ready(Play *play)
{
    const bool in_flight =
        play->run.stage == RUN_UNDER_WAY && match_status(&play->run.match).phase == PHASE_PLAYING;
    play->countdown_ticks = in_flight ? COUNTDOWN_TICKS : 0;
    play->settling_ticks = SETTLING_TICKS;
    controls_release(&play->controls);
    rewind_start(&play->rewind, &play->run.match, play->screen.app->now);
}

static void begin_run(Play *play, const GameEntry *entry, int level)
{
    run_begin(&play->run, play->screen.app, entry, entry->has_levels ? &play->pack : NULL, level,
              play->is_test);
    get_ready(play);
}

static void restart(Play *play, int level)
{
    const GameEntry *const entry = play->run.match.entry;
    run_close(&play->run);
    begin_run(play, entry, level);
}

static void take_offer(Play *play)
{
    Error error;
    if (!run_resume(&play->run, play->offer.name, &error))
        app_notify(play->screen.app, &error);
    runs_free(&play->offer);
    get_ready(play);
}

static void pause_game(Play *play)
{
    pause_open(&play->chooser, play->offer.name != NULL);
}

static void end_run(Play *play)
{
    if (match_status(&play->run.match).phase == PHASE_WON && app_shows_effects(play->screen.app))
        effects_celebrate(&play->run.match.effects, CELEBRATION_TICKS);
    ending_open(&play->chooser);
}

static void take_choice(void *owner, Choice choice)
{
    Play *const play = owner;
    switch (choice) {
    case CHOICE_HELP:
        pause_game(play);
        help_open(play->screen.app, play->run.match.entry);
        break;
    case CHOICE_CONTINUE_SAVED: take_offer(play); break;
    case CHOICE_STOP: end_run(play); break;
    case CHOICE_RESTART: restart(play, play->run.first_level); break;
    case CHOICE_NEW_GAME: restart(play, 0); break;
    case CHOICE_RETRY_LEVEL: restart(play, match_status(&play->run.match).level); break;
    case CHOICE_MENU: screen_close(&play->screen); break;
    case CHOICE_QUIT: screen_close_all(play->screen.stack); break;
    default: break; /* being revealed is what resumes it */
    }
}

static Reaction steer(Play *play, const Input *input)
{
    controls_set_mode(&play->controls, controls_mode_for(play->screen.app));
    if (is_on_autopilot(play) || waits_for_link(play) ||
        !controls_input(&play->controls, input, &play->run.match.view))
        return REACT_NOT;
    play->settling_ticks = SETTLING_TICKS;
    return REACT_TICK_NOW;
}

static Reaction take_input(Screen *screen, const Input *input)
{
    Play *const play = (Play *)screen;
    const int key = input_key(input);
    const Control control = input_control(input);
    const bool clicked_hud = input->kind == INPUT_MOUSE_PRESSED && input->row == 0;
    const bool looked_away = input->kind == INPUT_FOCUS_LOST && is_steered(play);
    if (play->is_test && (keys_leave(input) || (key == 't' && control == CONTROL_NONE))) {
        screen_close(screen);
    } else if (control == CONTROL_PAUSE || key == INPUT_ENTER || key == INPUT_ESCAPE ||
               looked_away || clicked_hud) {
        pause_game(play);
    } else if (control == CONTROL_QUIT) {
        run_checkpoint(&play->run);
        pause_ask_to_quit(&play->chooser);
    } else if (control == CONTROL_HELP) {
        run_checkpoint(&play->run);
        help_open(screen->app, play->run.match.entry);
    } else if (key == 'c' && control == CONTROL_NONE && play->offer.name) {
        take_offer(play);
    } else {
        return steer(play, input);
    }
    return REACT_REDRAW;
}

static bool is_moving(const Screen *screen)
{
    const Play *const play = (const Play *)screen;
    const bool sparkling = effects_are_moving(&play->run.match.effects);
    if (!screen_is_top(screen))
        return play->run.stage >= RUN_ENDED && sparkling;
    if (waits_for_link(play))
        return false;
    /* A serve screen that is left alone costs nothing. */
    return match_status(&play->run.match).phase != PHASE_WAITING || is_on_autopilot(play) ||
           sparkling || play->settling_ticks > 0 ||
           controls_are_active(&play->controls, screen->app->now);
}

static void step_run(Play *play, Command command)
{
    const App *const app = play->screen.app;
    Match *const match = &play->run.match;
    if (is_on_autopilot(play))
        command = match_autopilot(match);
    else
        command.lag_ticks = app->terminal.lag_ticks;
    run_step(&play->run, &command);
    play->last_step = app->now;
    rewind_follow(&play->rewind, match, app->now, app->terminal.unseen_seconds);

    const GameStatus status = match_status(match);
    if (status.phase == PHASE_WAITING) {
        count_down(&play->settling_ticks);
        return;
    }
    play->settling_ticks = SETTLING_TICKS;
    play->hint_ticks = command.action ? 0 : max_int(play->hint_ticks - 1, 0);
    runs_free(&play->offer);
    if (status.phase == PHASE_PLAYING && status.wants_pause)
        pause_game(play);
}

static bool is_over(const Play *play)
{
    const Phase phase = match_status(&play->run.match).phase;
    return phase == PHASE_WON || phase == PHASE_LOST;
}

/* An end cannot be taken back, so it waits until it is known not to lie in a stall. */
static void end_once_seen(Play *play)
{
    const App *const app = play->screen.app;
    if (is_steered(play) && play->last_step > app->now - app->terminal.unseen_seconds)
        return;
    if (play->is_test)
        screen_close(&play->screen);
    else
        end_run(play);
}

static void tick(Screen *screen, double time)
{
    Play *const play = (Play *)screen;
    if (play->run.stage >= RUN_ENDED) {
        effects_step(&play->run.match.effects);
        return;
    }
    if (waits_for_link(play))
        return;
    const Command command = controls_tick(&play->controls, time, &play->run.match.view);
    if (play->countdown_ticks > 0)
        play->countdown_ticks--;
    else if (!is_over(play))
        step_run(play, command);
    if (is_over(play))
        end_once_seen(play);
}

static void arrange(Screen *screen, const Canvas *canvas)
{
    match_arrange_below_hud(&((Play *)screen)->run.match, canvas);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const Play *const play = (const Play *)screen;
    const Captions captions = {.shows_controls = play->hint_ticks > 0 && !is_on_autopilot(play),
                               .countdown_ticks = play->countdown_ticks,
                               .offer = play->offer.name ? &play->offer : NULL};
    run_view_paint(&play->run, screen_is_top(screen) ? &captions : NULL, canvas);
}

static double tend(Screen *screen)
{
    return run_tend(&((Play *)screen)->run, is_moving(screen));
}

static void interrupt(Screen *screen)
{
    pause_game((Play *)screen);
}

static void stall(Screen *screen)
{
    Play *const play = (Play *)screen;
    if (!is_steered(play) || play->run.stage > RUN_UNDER_WAY)
        return;
    run_rewind(&play->run, &play->rewind);
    get_ready(play);
}

static void reveal(Screen *screen)
{
    get_ready((Play *)screen);
}

static void close_play(Screen *screen)
{
    Play *const play = (Play *)screen;
    runs_free(&play->offer);
    rewind_free(&play->rewind);
    run_close(&play->run);
    pack_free(&play->pack);
}

static Play *open_screen(App *app, const GameEntry *entry, Pack pack, int level, bool is_test)
{
    static const ScreenType PLAY = {.size = sizeof(Play),
                                    .input = take_input,
                                    .arrange = arrange,
                                    .paint = paint,
                                    .is_moving = is_moving,
                                    .tick = tick,
                                    .tend = tend,
                                    .interrupt = interrupt,
                                    .stall = stall,
                                    .reveal = reveal,
                                    .close = close_play};
    Play *const play = app_open_screen(app, &PLAY);
    play->pack = pack;
    play->is_test = is_test;
    play->controls = controls_new(entry->game);
    play->chooser = (Chooser){.run = &play->run, .take = take_choice, .owner = play};
    play->hint_ticks = HINT_TICKS;
    begin_run(play, entry, level);
    return play;
}

static void open_and_offer(App *app, const GameEntry *entry, Pack pack, int level)
{
    Play *const play = open_screen(app, entry, pack, level, false);
    if (entry->has_scores && !app->options.autoplay)
        play->offer = saved_runs_find_like(app, &play->run.record);
}

bool play_open_pack(App *app, const GameEntry *entry, Pack pack, int level, Error *error)
{
    if (pack_next_playable(&pack, level) >= pack.count) {
        error_set(error, "%s has nothing to break from level %d on", pack.name, level + 1);
        pack_free(&pack);
        return false;
    }
    Error notice;
    if (!pack_is_whole(&pack, &notice))
        app_warn(app, &notice);
    open_and_offer(app, entry, pack, level);
    return true;
}

bool play_open(App *app, const GameEntry *entry, Error *error)
{
    Pack pack = {0};
    if (entry->has_levels)
        return loader_open(&app->directories.packs, game_list_usual_pack(app->options.pure), &pack,
                           error) &&
               play_open_pack(app, entry, pack, 0, error);
    open_and_offer(app, entry, pack, 0);
    return true;
}

void play_open_test(App *app, Pack pack)
{
    open_screen(app, game_list_with_levels(), pack, 0, true);
}

bool play_open_saved(App *app, const SavedRun *saved, Error *error)
{
    const GameEntry *const entry = game_list_find(saved->game);
    Pack pack = {0};
    if (entry->has_levels && !loader_open(&app->directories.packs, saved->source, &pack, error))
        return false;
    /* A run of the whole pack waits for it to be mended, rather than go on without some levels. */
    if (pack_count_broken(&pack) > 0 && pack_identity(&pack) != saved->identity) {
        pack_is_whole(&pack, error);
        pack_free(&pack);
        return false;
    }
    Play *const play = open_screen(app, entry, pack, 0, false);
    const bool resumed = run_resume(&play->run, saved->name, error);
    if (!resumed)
        screen_close(&play->screen);
    return resumed;
}
