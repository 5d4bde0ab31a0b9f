#include "lobby/lobby.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"

enum {
    ENTRIES_MAX = 20000,
    /* In a larger crowd each process looks at a different part, and together they see all. */
    CHECKED_AT_ONCE_MAX = 48,
    STREAM_DIGITS = 16,
};

static void name_presence(StreamId stream, char name[POST_NAME_BYTES])
{
    snprintf(name, POST_NAME_BYTES, "here-%010" PRIx64, lobby_process_of(stream));
}

void lobby_name_stream(StreamId stream, char name[POST_NAME_BYTES])
{
    snprintf(name, POST_NAME_BYTES, "game-%016" PRIx64, stream);
}

StreamId lobby_stream_in(const char *name)
{
    const size_t length = strlen(name);
    StreamId stream = NO_STREAM;
    return length > STREAM_DIGITS && text_to_bits(name + length - STREAM_DIGITS, &stream)
               ? stream
               : NO_STREAM;
}

/* `shared_mode` is 0 for a private one. */
static bool enter(Lobby *lobby, const char *path, mode_t shared_mode)
{
    if (!directory_make(path, &lobby->trouble))
        return false;
    const int directory = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    struct stat status;
    if (directory < 0 || fstat(directory, &status) != 0)
        return FAIL(&lobby->trouble, "cannot open %s: %s", path, strerror(errno));

    /* Only its owner can do this, and the others find it done. */
    const bool has_mode = fchmod(directory, shared_mode ? shared_mode : 0700) == 0;
    char name[POST_NAME_BYTES];
    name_presence(lobby->last_stream, name);
    if (shared_mode || (has_mode && status.st_uid == geteuid()))
        lobby->presence = post_create(directory, name, "\n");
    if (lobby_is_open(lobby))
        return true;
    close(directory);
    return FAIL(&lobby->trouble, "no way to write in %s", path);
}

static void open_below(Lobby *lobby, const char *parent, mode_t shared_mode, uint64_t seed)
{
    *lobby = (Lobby){.luck = {seed}, .is_shared = shared_mode != 0};
    lobby->last_stream = rng_next(&lobby->luck) << STREAM_COUNT_BITS;
    if (!parent) {
        error_set(&lobby->trouble, "there is no home directory");
        return;
    }
    char *const path = text_format("%s/lobby", parent);
    if (enter(lobby, path, shared_mode))
        lobby_count(lobby);
    free(path);
}

void lobby_open_private(Lobby *lobby, const char *parent, uint64_t seed)
{
    open_below(lobby, parent, 0, seed);
}

void lobby_open_shared(Lobby *lobby, const char *parent, uint64_t seed)
{
    struct stat status = {0};
    stat(parent, &status);
    open_below(lobby, parent, (status.st_mode & 07777) | 0700, seed);
}

void lobby_close(Lobby *lobby)
{
    const int directory = lobby_directory(lobby);
    post_close(&lobby->presence);
    if (directory >= 0)
        close(directory);
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static bool is_of_kind(const char *name, const char *prefix)
{
    return strncmp(name, prefix, strlen(prefix)) == 0;
}

/* Not directory_list(): anybody may have filled this directory, or moved it. */
static Names list_unsorted(const Lobby *lobby, const char *prefix)
{
    Names names = {0};
    const int fd = openat(lobby_directory(lobby), ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    DIR *const entries = fd >= 0 ? memory_checked(fdopendir(fd)) : NULL;
    const struct dirent *entry = NULL;
    for (int i = 0; entries && i < ENTRIES_MAX && (entry = readdir(entries)); i++)
        if (is_of_kind(entry->d_name, prefix)) {
            names.list = memory_grown(names.list, names.count, sizeof(char *));
            names.list[names.count++] = text_copy(entry->d_name);
        }
    if (entries)
        closedir(entries);
    return names;
}

Names lobby_list(const Lobby *lobby, const char *prefix)
{
    const Names names = list_unsorted(lobby, prefix);
    if (names.count > 0)
        qsort(names.list, (size_t)names.count, sizeof(char *), compare_names);
    return names;
}

int lobby_count(Lobby *lobby)
{
    Names names = list_unsorted(lobby, "");
    const int first = names.count > 0 ? rng_below(&lobby->luck, names.count) : 0;
    int count = 0;
    for (int i = 0; i < names.count; i++) {
        const char *const name = names.list[(first + i) % names.count];
        const bool is_presence = is_of_kind(name, "here-");
        if (!is_presence && !is_of_kind(name, "game-") && !is_of_kind(name, "wait-"))
            continue;
        const bool is_dead =
            i < CHECKED_AT_ONCE_MAX && isinf(post_age(lobby_directory(lobby), name));
        count += is_presence && !is_dead;
    }
    directory_free_names(&names);
    return count;
}

bool lobby_has_writer_of(const Lobby *lobby, StreamId stream)
{
    char name[POST_NAME_BYTES];
    name_presence(stream, name);
    return !isinf(post_age(lobby_directory(lobby), name));
}
