/* A line of --help. Bash completion reads these, and so needs no list of its own. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include <stdio.h>

#include "core/geometry.h"

static inline void usage_print_line(FILE *out, const char *prefix, const char *name,
                                    const char *value, const char *summary)
{
    const int width = fprintf(out, "  %s%s %s", prefix, name, value ? value : "");
    fprintf(out, "%*s%s\n", max_int(34 - width, 2), "", summary);
}

#endif
