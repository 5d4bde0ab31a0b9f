#include "cli/arguments.h"

bool arguments_fit_pack(const Arguments *arguments, const Pack *pack, Error *error)
{
    return arguments->level <= pack->count || FAIL(error, "--level %d: the last level of %s is %d",
                                                   arguments->level, pack->name, pack->count);
}
