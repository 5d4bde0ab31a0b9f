#include "store/daily.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/record.h"

static const RecordFormat FORMAT = {.kind = "daily", .version = 1};
static const char FILE_NAME[] = "daily";

Day day_at(time_t time)
{
    return (Day)(time / SECONDS_PER_DAY);
}

char *day_write(Day day, char date[DATE_BYTES])
{
    struct tm parts;
    strftime(date, DATE_BYTES, "%F", gmtime_r(&(time_t){(time_t)day * SECONDS_PER_DAY}, &parts));
    return date;
}

bool day_read(const char *date, Day *day)
{
    struct tm parts = {0};
    if (!strptime(date, "%Y-%m-%d", &parts))
        return false;
    *day = day_at(timegm(&parts));
    char written[DATE_BYTES];
    return strcmp(day_write(*day, written), date) == 0;
}

static int latest_first(const void *first, const void *second)
{
    return *(const Day *)second - *(const Day *)first;
}

/* A clock that was once wrong leaves days out of order, and some in the future. */
static DailyStanding standing_on(Day day, Day *played, int count)
{
    DailyStanding standing = {.is_open = true};
    if (count > 0)
        qsort(played, (size_t)count, sizeof *played, latest_first);
    Day wanted = day - 1;
    for (int i = 0; i < count; i++) {
        if (played[i] == day)
            standing.is_open = false;
        else if (played[i] == wanted)
            wanted--;
    }
    standing.streak = (standing.is_open ? day - 1 : day) - wanted;
    return standing;
}

bool daily_load(const Directories *directories, Day day, DailyStanding *standing, Error *error)
{
    *standing = (DailyStanding){0};
    RecordReader reader;
    if (!record_open(&reader, &FORMAT, directories->player, FILE_NAME, error))
        return false;
    Day *played = NULL;
    int count = 0;
    for (const char *line; (line = record_next_line(&reader));) {
        Day read = 0;
        if (!day_read(line, &read))
            continue;
        played = memory_grown(played, count, sizeof *played);
        played[count++] = read;
    }
    const bool loaded = record_close(&reader, error);
    if (loaded)
        *standing = standing_on(day, played, count);
    free(played);
    return loaded;
}

static bool add_day(const char *directory, Day day, Error *error)
{
    RecordReader reader;
    Replacement replacement;
    if (!record_begin_copy(&replacement, &reader, &FORMAT, directory, FILE_NAME, error))
        return false;
    for (const char *line; (line = record_next_line(&reader));)
        fprintf(replacement.out, "%s\n", line);
    char date[DATE_BYTES];
    fprintf(replacement.out, "%s\n", day_write(day, date));
    return record_finish_copy(&replacement, &reader, error);
}

bool daily_take_attempt(const Directories *directories, Day day, bool *was_open, Error *error)
{
    int lock = -1;
    DailyStanding standing = {0};
    const bool done = record_lock(directories->player, &lock, error) &&
                      daily_load(directories, day, &standing, error) &&
                      (!standing.is_open || add_day(directories->player, day, error));
    directory_unlock(lock);
    *was_open = done && standing.is_open;
    return done;
}
