#include "support/party.h"

#include <stdlib.h>

#include "support/harness.h"
#include "term/tty.h"

static struct {
    Headless *headless;
    bool is_stalled;
} members[12];
static int member_count;
static double now;

Headless *party_start(const char *name, const char *arguments)
{
    EXPECT(member_count < COUNT_OF(members));
    setenv("USER", name, true);

    /* Far ahead of the real clock, which a slow test would otherwise fall behind. */
    if (member_count == 0)
        now = tty_now() + 1000;
    Headless *const headless = headless_start_at(arguments, now);
    members[member_count++].headless = headless;
    party_pass(TICK_SECONDS);
    return headless;
}

void party_stall(const Headless *member, bool is_stalled)
{
    for (int i = 0; i < member_count; i++)
        if (members[i].headless == member)
            members[i].is_stalled = is_stalled;
}

Headless *party_press(Headless *member, const char *keys)
{
    headless_type(member, keys);
    party_pass(0.1);
    return member;
}

void party_pass(double seconds)
{
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        for (int i = 0; i < member_count; i++) {
            members[i].headless->now = now;
            if (!members[i].is_stalled && headless_is_running(members[i].headless))
                headless_pass(members[i].headless, TICK_SECONDS / 2);
        }
        now += TICK_SECONDS;
    }
}

Headless *party_await(Headless *member, const char *text)
{
    for (int i = 0; i < 1200 && !strstr(headless_screen(member), text); i++)
        party_pass(0.5);
    return member;
}
