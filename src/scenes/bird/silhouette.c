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
        const double height = (left + right) / 2;
        for (int up = 0; up + 0.5 < height + edge / 2; up++)
            canvas_blend(canvas, x, shape->foot - 1 - up,
                         air_shade(canvas, shape->shading, 1 - up / shape->rise),
                         shape->opacity * clamp(0.5 + (height - up - 0.5) / edge, 0, 1));
        left = right;
    }
}
