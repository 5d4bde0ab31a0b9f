#include "play/run_view.h"

void run_view_paint(const Run *run, const Captions *captions, Canvas *canvas)
{
    match_paint(&run->match, canvas, app_shows_effects(run->app));
    /* The game steps back behind a dialog, but not its fireworks. */
    if (!captions && match_status(&run->match).phase != PHASE_WON)
        panel_veil(canvas, run->match.view.room);

    Hud hud = match_hud(&run->match);
    hud.best = run->best;
    hud.is_on_autopilot |= run->record.ranking == UNRANKED_AUTOPILOT;
    hud.unranked = *run_ranking_note(run) ? RANKING_NAMES[run->record.ranking] : NULL;
    if (captions && captions_name_the_level(run, canvas))
        hud.title = "";
    hud_paint(canvas, &hud);
    hud_paint_note(canvas, "", run->solo.broadcast.watchers);
    if (captions)
        captions_paint(captions, run, canvas);
}
