/* Where the picture goes in a window that may be larger than is worth drawing. */
#ifndef TERM_PLACEMENT_H
#define TERM_PLACEMENT_H

#include "term/input.h"

typedef struct {
    int columns, rows;
} Size;

typedef struct {
    Size screen; /* the part of the window that is drawn at all, from its top left corner */
    Size picture;
    int left, top; /* the blank margins before the picture */
} Placement;

/* Margins cost memory too, so the picture is centred only as far as they go. */
Placement placement_fit(Size window, Size picture_max);
/* Gives a mouse input the nearest cell of the picture, counted from the picture's corner. */
Input placement_map_input(const Placement *placement, Input input);

#endif
