/* Chooses the richest picture that a link carries, from what frames cost and how fast it is. */
#ifndef TERM_BUDGET_H
#define TERM_BUDGET_H

#include "term/client.h"
#include "term/route.h"

typedef struct {
    PictureLevel level;
    PictureUse use;                          /* of the last frame */
    int frames_in_use;                       /* stops counting at a few */
    double frame_bytes[PICTURE_LEVEL_COUNT]; /* typical; a guess for those never drawn */
    PictureLevel wanted;                     /* at the last judgement */
    double wanted_since;                     /* when it came to lie on that side of the level */
    double last_rise, patience;
} Budget;

Budget budget_new(PictureLevel level);
void budget_count_frame(Budget *budget, double bytes, PictureUse use);
/* A level changes only if it should at either bound, since the change costs a whole frame.
 * The first call takes effect at once. Later ones must agree for a while. */
void budget_judge(Budget *budget, SpeedBounds bounds, double now);
/* Whether a richer picture is wanted and may fit, but the bounds are too wide to say. */
bool budget_is_in_doubt(const Budget *budget, SpeedBounds bounds);

#endif
