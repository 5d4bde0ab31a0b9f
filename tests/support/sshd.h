/* A private sshd on loopback, with throw-away keys, and a relay that makes the link to it slow.
 * Both end with the process that started them. */
#ifndef SUPPORT_SSHD_H
#define SUPPORT_SSHD_H

#include <stdbool.h>

bool sshd_is_installed(void);
/* Returns its port. Its files go in the current directory, which is its visitors' home too. With no
 * `extra_config` only client.key gets in; otherwise that decides, on top of sshd's defaults. */
int sshd_start(const char *extra_config);
/* The part of docs/hosting.md from the first `start` to the next `end`, which is left out. */
const char *sshd_recipe(const char *start, const char *end);
/* The first `old` must be there. */
const char *sshd_recipe_replace(const char *recipe, const char *old, const char *new);
/* The configuration that docs/hosting.md gives, for this user, this build and that directory. */
const char *sshd_kiosk_config(const char *directory);
/* The start of a shell command that connects to the port. A remote command may follow. */
const char *sshd_client(int port, const char *options);

/* A test may change these while the relay runs. */
typedef struct {
    double bits_per_second, round_trip;
    double jitter;        /* the most that the round trip wanders above that */
    double stalled_until; /* on the clock of tty_now() */
    double most_queued;   /* bytes so far, in either direction */
    int port;             /* to connect to */
} Relay;

Relay *relay_open(int target_port, Relay settings);
/* Returns the port to connect to, for one connection. Each direction has the whole rate. */
int relay_start(int target_port, double bits_per_second, double round_trip_seconds);

/* loopback.c */
int loopback_listen(int *port);
/* -1 if nothing listens there. */
int loopback_connect(int port);
/* As fork(), but the child cannot outlive its parent. */
bool loopback_is_child(void);

#endif
