/* The days on which the player has attempted the daily game: one file, with a date to a line. */
#ifndef STORE_DAILY_H
#define STORE_DAILY_H

#include <time.h>

#include "base/error.h"
#include "store/directories.h"

/* A UTC date, as days since 1970 began. */
typedef int Day;

enum { DATE_BYTES = 16, SECONDS_PER_DAY = 24 * 60 * 60 };

Day day_at(time_t time);
/* As YYYY-MM-DD. Writing returns `date`. */
char *day_write(Day day, char date[DATE_BYTES]);
bool day_read(const char *date, Day *day);

typedef struct {
    bool is_open; /* that day's attempt is still to be made */
    int streak;   /* days in a row with an attempt, up to that day or, while it is open, the last */
} DailyStanding;

/* Lines that are not dates are passed over, and kept. On failure nothing is open. */
bool daily_load(const Directories *directories, Day day, DailyStanding *standing, Error *error);
/* Uses up that day's attempt. Of any number of processes, only one finds that it `was_open`. */
bool daily_take_attempt(const Directories *directories, Day day, bool *was_open, Error *error);

#endif
