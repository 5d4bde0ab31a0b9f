/* How creatures, their bolts and portals look. */
#ifndef SCENES_MOVER_ART_H
#define SCENES_MOVER_ART_H

#include "core/ball.h"
#include "levels/movers.h"
#include "scenes/viewport.h"

typedef struct {
    Vec centre;
    int hits; /* left */
    bool flinches;
    bool is_about_to_attack;
} Bearing;

void mover_art_creature(Canvas *canvas, const Viewport *view, const Creature *creature,
                        Bearing bearing);
void mover_art_bolt(Canvas *canvas, const Viewport *view, const Ball *bolt);
/* Both ends of each. The clock turns them. */
void mover_art_portals(Canvas *canvas, const Viewport *view, const Movers *movers, int ticks);
/* A boss's name and health, along the top of the field. */
void mover_art_health(Canvas *canvas, const Viewport *view, const char *name, int hits_left,
                      int hits);

#endif
