/* One player's side of a round of a duel: a narrow endless wall, with no lives and no bombs. Good
 * play sends rows to the rival, or blocks those that are on their way here. */
#ifndef GAMES_DUEL_DUEL_H
#define GAMES_DUEL_DUEL_H

#include "games/endless/endless.h"

enum {
    CHARGE_PER_ROW = 4,
    THREAT_TICKS = 4 * TICKS_PER_SECOND, /* from the warning to the row */
    THREATS_MAX = WALL_ROWS,
};

typedef struct {
    Endless wall;
    int charge; /* from cleared rows and combos */
    int rows_sent;
    int threats;      /* rows that are on their way */
    int threat_ticks; /* until the first of them lands */
    int rows_landed;
} Duel;

extern const Game DUEL;

#endif
