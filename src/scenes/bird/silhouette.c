#include "scenes/bird/silhouette.h"

#include "scenes/bird/air.h"

void silhouette_paint(Canvas *canvas, const Silhouette *shape, int first, int end)
{
    first = max_int(first, canvas->clip.x);
    end = min_int(end, canvas->clip.x + canvas->clip.width);
    double left = shape->rise * shape->outline((first - shape->origin) / shape->length);
    for (int x = first; x < end; x++) {
        const double right = shape->rise * shape->outline((x + 1 - shape->origin) / shape->length);
        /* A steep outline crosses several pixels of a column. */
        const double edge = fmax(1, fabs(right - left));
        const double top = shape->foot - (left + right) / 2;
        for (int y = shape->foot - 1; y + 0.5 > top - edge / 2; y--) {
            const int cell_bottom = y - y % 2 + 2;
            const double covered = clamp(0.5 + (y + 0.5 - top) / edge, 0, 1);
            canvas_blend(
                canvas, x, y,
                air_shade(canvas, shape->shading, 1 - (shape->foot - cell_bottom) / shape->rise),
                shape->opacity * covered);
        }
        left = right;
    }
}
