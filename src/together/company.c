#include "together/company.h"

#include <stdio.h>
#include <string.h>

#include "together/waiting_room.h"

static void write_waiters(const Lobby *lobby, const GameEntry *entry, FILE *out)
{
    const Venue venue = waiting_room_venue(entry, "");
    const Waiters waiters = queue_look(lobby, &venue);
    if (waiters.count == 1)
        fprintf(out, " · %s wants a %s", waiters.list[0].player.name, entry->name);
    else if (waiters.count > 1)
        fprintf(out, " · %d want a %s", waiters.count, entry->name);
}

void company_refresh(Company *company, App *app)
{
    if (app->now < company->next_look)
        return;
    const int count = lobby_count(&app->lobby);
    char text[sizeof company->text] = "";
    if (count > 1) {
        FILE *const out = fmemopen(text, sizeof text - 1, "w");
        fprintf(out, "%d here", count);
        for (int i = 0; i < GAME_COUNT; i++)
            if (game_has_rivals(&GAME_LIST[i]))
                write_waiters(&app->lobby, &GAME_LIST[i], out);
        fclose(out);
    }
    app->wants_redraw |= strcmp(text, company->text) != 0;
    memcpy(company->text, text, sizeof text);
    company->next_look = app->now + lobby_seconds_between_looks(count);
}
