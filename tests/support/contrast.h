/* The ratio of two colours' luminances, from 1 to 21, as WCAG defines it. */
#ifndef SUPPORT_CONTRAST_H
#define SUPPORT_CONTRAST_H

#include "draw/colour.h"

static inline double colour_contrast(Colour a, Colour b)
{
    const double first = colour_luminance(a) + 0.05;
    const double second = colour_luminance(b) + 0.05;
    return first > second ? first / second : second / first;
}

#endif
