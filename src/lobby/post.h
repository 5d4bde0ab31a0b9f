/* A file in the lobby. Its writer only ever appends to it, and holds a lock on it for as long as it
 * lives. Nothing here waits for another process, so none can hold another up. */
#ifndef LOBBY_POST_H
#define LOBBY_POST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { POST_NAME_BYTES = 96, WATCHERS_MAX = 99 };

/* {0} is none, and the calls below then do nothing. */
typedef struct {
    bool is_open;
    int directory, fd;
    char name[POST_NAME_BYTES]; /* empty once it is hidden */
} Post;

/* `text` is not empty. */
Post post_create(int directory, const char *name, const char *text);
/* After a failure the post is closed. */
bool post_append(Post *post, const void *bytes, size_t size);
/* Shows that the writer is running, and not only alive. */
void post_touch(const Post *post);
/* Nobody new can find it. Those who have it open go on reading. */
void post_hide(Post *post);
void post_close(Post *post);
int post_count_watchers(const Post *post);

/* The rest are for readers. This returns a descriptor of a plain file, or -1. */
int post_open(int directory, const char *name);
bool post_has_writer(int fd);
/* Until the descriptor is closed. Any random number will do as the seat. */
void post_watch(int fd, uint32_t seat);
/* Seconds since it was touched; HUGE_VAL if its writer has died, and it is then deleted. */
double post_age(int directory, const char *name);

#endif
