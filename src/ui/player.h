/* Who is playing: their name, and in a kiosk whether they are a regular. */
#ifndef UI_PLAYER_H
#define UI_PLAYER_H

#include "lobby/stream.h"
#include "ui/app.h"

/* In a kiosk, knows the visitor by the key in that file of sshd's, if there is one. It comes before
 * anything is loaded. */
void player_recognise(App *app, const char *auth_path);
bool player_is_regular(const App *app);
/* Erases all that is stored of a regular but their scores. The visit goes on anonymously, with the
 * same options. No run may be open. */
bool player_forget(App *app, Error *error);

const char *player_name(const App *app);
/* False only in a kiosk, for a name that cannot be had. */
bool player_change_name(App *app, const char *name, Error *error);
/* In a kiosk, gives up a name that is no longer the visitor's: a regular may have changed theirs in
 * another terminal, or taken an anonymous visitor's. */
void player_refresh_name(App *app);
/* As others in the lobby see them. */
Player player_in_lobby(const App *app);

#endif
