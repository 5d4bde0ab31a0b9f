/* A page of the map: medals along a winding path, and the bird. */
#ifndef SCREENS_MAP_ART_H
#define SCREENS_MAP_ART_H

#include "draw/panel.h"
#include "screens/map_route.h"

/* In pixels. */
typedef struct {
    Rect room;
    int first, count; /* of the route's stops */
    double radius;    /* of a medal */
    Vec centres[PAGE_STOPS_MAX];
} MapPage;

/* The page that has that stop. */
MapPage map_art_fit(const Stop *stop, Rect room);
/* The stop that a cell belongs to, or -1. */
int map_art_stop_at(const MapPage *page, int column, int row);

void map_art_paint(Canvas *canvas, const MapPage *page, const MapRoute *route, int chosen);
/* `position` counts stops, and is fractional in flight. */
void map_art_paint_bird(Canvas *canvas, const MapPage *page, double position, bool is_flat);
/* A glyph for each star that can be earned. Returns the column after them. */
int map_art_star_marks(Canvas *canvas, int column, int row, unsigned stars);

#endif
