/* Keeping numbers within bounds. */
#ifndef BASE_BOUNDS_H
#define BASE_BOUNDS_H

static inline double clamp(double value, double low, double high)
{
    return value < low ? low : value > high ? high : value;
}

static inline int clamp_int(int value, int low, int high)
{
    return value < low ? low : value > high ? high : value;
}

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

/* Counts round a ring of `count` items, in either direction. */
static inline int wrap_int(int value, int count)
{
    return (value % count + count) % count;
}

#endif
