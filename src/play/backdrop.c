#include "play/backdrop.h"

#include "scenes/worlds.h"

void backdrop_begin_frame(const App *app, Canvas *canvas)
{
    const Viewport view = {.room = canvas_bounds(canvas), .area = canvas_bounds(canvas)};
    worlds_begin_frame(canvas, &view, app_shows_effects(app) ? WORLD_DUSK : WORLD_UNNAMED);
}
