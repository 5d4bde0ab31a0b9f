#include "term/thrift.h"

#include <stdbool.h>
#include <string.h>

static size_t token_length(const char *token, size_t left)
{
    if (left < 3 || token[0] != '\033' || token[1] != '[')
        return 1;
    size_t length = 2;
    while (length < left - 1 && token[length] < '@')
        length++;
    return length + 1;
}

static void remember(char *code, const char *parameters, size_t length)
{
    memset(code, 0, THRIFT_CODE_BYTES);
    memcpy(code, parameters, length);
}

/* Returns false unless the sequence sets colours and nothing else. */
static bool note_colours(Thrift *thrift, const char *parameters, size_t length)
{
    if (length == 5 && memcmp(parameters, "39;49", length) == 0) {
        remember(thrift->wanted[THRIFT_TEXT], "39", 2);
        remember(thrift->wanted[THRIFT_GROUND], "49", 2);
        return true;
    }
    const bool indexed = length > 5 && length <= 8 && memcmp(parameters + 1, "8;5;", 4) == 0 &&
                         !memchr(parameters + 5, ';', length - 5);
    const bool basic = length == 2 && parameters[1] != ';';
    if (!(indexed || basic) || (*parameters != '3' && *parameters != '4'))
        return false;
    remember(thrift->wanted[*parameters == '3' ? THRIFT_TEXT : THRIFT_GROUND], parameters, length);
    return true;
}

static char *send_colours(Thrift *thrift, int first_layer, char *out)
{
    bool open = false;
    for (int layer = first_layer; layer < THRIFT_LAYERS; layer++) {
        if (memcmp(thrift->shown[layer], thrift->wanted[layer], THRIFT_CODE_BYTES) == 0)
            continue;
        out = stpcpy(stpcpy(out, open ? ";" : "\033["), thrift->wanted[layer]);
        memcpy(thrift->shown[layer], thrift->wanted[layer], THRIFT_CODE_BYTES);
        open = true;
    }
    if (open)
        *out++ = 'm';
    return out;
}

/* The first layer whose colour the token puts on the screen. */
static int layers_used(const char *token, size_t length)
{
    const char last = token[length - 1];
    if (length == 1)
        return last == '\r' || last == '\b' || last == '\n' ? THRIFT_LAYERS
               : last == ' '                                ? THRIFT_GROUND
                                                            : THRIFT_TEXT;
    if (strchr("ABCDGHdb", last)) /* the cursor moves, or the last glyph repeats */
        return THRIFT_LAYERS;
    return strchr("JKPX@", last) ? THRIFT_GROUND : THRIFT_TEXT;
}

size_t thrift_filter(Thrift *thrift, const char *in, size_t length, char *out)
{
    char *end = out;
    for (size_t at = 0, size = 0; at < length; at += size) {
        const char *const token = in + at;
        size = token_length(token, length - at);
        const bool sets_style = size > 1 && token[size - 1] == 'm';
        if (sets_style && note_colours(thrift, token + 2, size - 3))
            continue;
        end = mempcpy(send_colours(thrift, layers_used(token, size), end), token, size);
        if (sets_style)
            *thrift = (Thrift){0};
    }
    return (size_t)(end - out);
}
