/* Several headless programs on one simulated clock, as on one machine. */
#ifndef SUPPORT_PARTY_H
#define SUPPORT_PARTY_H

#include "support/headless.h"

/* `name` is the player's, and the rest is as for headless_start(). It joins the party. */
Headless *party_start(const char *name, const char *arguments);
/* While it is stalled, time passes for it and it does nothing, as under SIGSTOP. */
void party_stall(const Headless *member, bool is_stalled);
/* The keys arrive at once. */
Headless *party_press(Headless *member, const char *keys);
void party_pass(double seconds);
/* Lets up to ten minutes pass until the text shows there. */
Headless *party_await(Headless *member, const char *text);

#define PARTY_SEES(member, text) SHOWS(party_await(member, text), text)

#endif
