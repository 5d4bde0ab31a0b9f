/* The lobby's files: who can see them, what is cleared away, and what a reader refuses. */
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/commands.h"
#include "lobby/feed.h"
#include "lobby/programme.h"
#include "lobby/queue.h"
#include "support/harness.h"
#include "support/party.h"
#include "support/stored.h"

static const Venue DUEL_VENUE = {.game = "duel", .seats_max = 2};

static Lobby *open_lobby(void)
{
    static uint64_t seed;
    Lobby *const lobby = scratch_zeroed(sizeof *lobby);
    lobby_open_private(lobby, STATE, ++seed);
    EXPECT(lobby_is_open(lobby));
    return lobby;
}

static const char *modes_of(const char *paths)
{
    return scratch_run(scratch_format("stat --printf '%%a ' %s", paths)).out;
}

TEST(a_player_s_lobby_is_private_and_a_shared_one_is_as_open_as_its_directory)
{
    umask(077);
    EXPECT(scratch_run("mkdir -p -m 755 run " STATE "/lobby && mkdir -m 1777 open").status == 0);
    party_start("ann", "duel");
    ck_assert_str_eq(modes_of(STATE "/lobby"), "700 ");
    Headless *const bob = party_start("bob", "duel --lobby open");
    ck_assert_str_eq(modes_of("open/lobby open/lobby/game-*"), "1777 644 ");
    setenv("XDG_RUNTIME_DIR", scratch_format("%s/run", getenv("HOME")), true);
    party_start("cat", "duel");
    ck_assert_str_eq(modes_of("run/brickbird/lobby"), "700 ");

    party_pass(1);
    SHOWS(bob, "Waiting for a rival");
    party_start("dan", "duel --kiosk open");
    PARTY_SEES(bob, "player is here!");

    Error error;
    EXPECT(!headless_try_start("duel --lobby missing", &error));
    EXPECT_WITHIN(error.message, "no such directory");
}

TEST(what_a_dead_process_left_is_cleared_and_nothing_else)
{
    scratch_write(STATE "/lobby/here-0000000001", "\n");
    scratch_write(STATE "/lobby/game-0000000001000001", "x");
    scratch_write(STATE "/lobby/wait-duel-0-0-0000000001000001", "\n");
    scratch_write(STATE "/lobby/game-0000000002000001", ""); /* its writer is about to lock it */
    scratch_write(STATE "/lobby/notes", "mine");
    Lobby *const lobby = open_lobby();
    ck_assert_int_eq(lobby_count(lobby), 1);
    lobby_close(lobby);
    ck_assert_str_eq(stored_names(STATE "/lobby"), "game-0000000002000001 notes ");
}

TEST(a_pipe_a_link_or_a_directory_in_place_of_a_stream_is_passed_over)
{
    Lobby *const lobby = open_lobby();
    const Broadcast real = broadcast_open(open_lobby(), &(Player){.name = "ann"});
    EXPECT(feed_peek(lobby, real.stream).state == HEAD_WAITING);
    EXPECT(mkfifo(STATE "/lobby/game-0000000000000001", 0600) == 0 &&
           symlink(real.post.name, STATE "/lobby/game-0000000000000002") == 0 &&
           mkdir(STATE "/lobby/game-0000000000000003", 0700) == 0);
    for (StreamId stream = 1; stream <= 3; stream++)
        EXPECT(!feed_open(lobby, stream).is_open);
}

TEST(a_ticket_whose_process_has_stalled_is_not_paired_with)
{
    Queue *const queue = scratch_zeroed(sizeof *queue);
    queue_join(queue, open_lobby(), &DUEL_VENUE, &(Player){.name = "ann"}, 1);
    const struct timespec long_ago[2] = {{.tv_sec = time(NULL) - 3}, {.tv_sec = time(NULL) - 3}};
    const struct timespec soon[2] = {{.tv_sec = time(NULL) + 60}, {.tv_sec = time(NULL) + 60}};
    futimens(queue->broadcast.ticket.fd, soon);
    ck_assert_int_eq(queue_look(open_lobby(), &DUEL_VENUE).count, 1);
    futimens(queue->broadcast.ticket.fd, long_ago);
    ck_assert_int_eq(queue_look(open_lobby(), &DUEL_VENUE).count, 0);
}

TEST(another_version_is_named_and_never_met)
{
    Queue *const queue = scratch_zeroed(sizeof *queue);
    queue_join(queue, open_lobby(), &DUEL_VENUE, &(Player){.name = "ann"}, 1);
    EXPECT(pwrite(queue->broadcast.post.fd, "9", 1, strlen("brickbird ")) == 1);
    futimens(queue->broadcast.ticket.fd,
             (struct timespec[]){{.tv_sec = time(NULL) + 60}, {.tv_sec = time(NULL) + 60}});
    PARTY_SEES(party_start("bob", "duel"), "with another version");
    SHOWS(party_start("cat", "watch"), "1 more with another version");
}

TEST(builds_whose_rules_differ_have_different_versions)
{
    const uint64_t hash = file_hash(scratch_source("tests/data/fingerprints"));
    ck_assert_str_eq(STREAM_RULES_HASH, scratch_format("%016" PRIx64, hash));
}

TEST(a_name_is_only_ever_text)
{
    Queue *const queue = scratch_zeroed(sizeof *queue);
    Headless *const bob = party_start("bob", "duel");
    queue_join(queue, open_lobby(), &DUEL_VENUE, &(Player){.name = "\033[2J%s%n\nseats: 9\377"},
               bob->now);
    PARTY_SEES(bob, "?[2J%s%n");
    EXPECT(!strchr(headless_screen(bob), '\033'));
}

TEST(watchers_are_counted_up_to_a_limit_and_only_while_they_watch)
{
    Lobby *const lobby = open_lobby();
    const Broadcast broadcast = broadcast_open(open_lobby(), &(Player){0});
    Feed feeds[WATCHERS_MAX + 5];
    for (int i = 0; i < COUNT_OF(feeds); i++) {
        ck_assert_int_eq(post_count_watchers(&broadcast.post), min_int(i, WATCHERS_MAX));
        feeds[i] = feed_open(lobby, broadcast.stream);
        feed_watch(&feeds[i], lobby);
    }
    for (int i = 1; i < COUNT_OF(feeds); i++)
        feed_close(&feeds[i]);
    ck_assert_int_eq(post_count_watchers(&broadcast.post), 1);
}

TEST(every_move_is_a_command_that_gives_the_same_move)
{
    Rng rng = {1};
    for (int i = 0; i < 10000; i++) {
        Move move;
        memcpy(&move, &(uint64_t){rng_next(&rng)}, sizeof move);
        const Command command = stream_command(move);
        const Command again = stream_command(stream_move(&command, false, &(GameStatus){0}));
        EXPECT(abs(command.move) <= 2 && fabs(command.pointer_x) <= 2048);
        EXPECT(again.move == command.move && again.pointer_x == command.pointer_x &&
               again.action == command.action && again.has_pointer == command.has_pointer &&
               again.pointer_down == command.pointer_down && again.lag_ticks == command.lag_ticks &&
               again.rows_received == command.rows_received);
    }
}

TEST(a_rival_whose_moves_are_nonsense_has_left)
{
    Headless *const ann = party_start("ann", "duel --effects off");
    Headless *const bob = party_start("bob", "duel --effects off");
    party_pass(5);
    party_stall(bob, true);
    const char *const path =
        scratch_run("grep -l -z -P '^brickbird.*\\nname: bob' " STATE "/lobby/game-* | tr -d '\\n'")
            .out;
    const int fd = open(path, O_WRONLY | O_APPEND);
    Rng rng = {1};
    for (int i = 0; i < 100; i++)
        EXPECT(write(fd, &(uint64_t){rng_next(&rng)}, sizeof(uint64_t)) > 0);
    party_pass(0.1);
    SHOWS(ann, "ann wins by forfeit");
}

TEST_EACH(a_visitor_may_add_a_room_or_a_name_and_nothing_else, 9)
{
    static const struct {
        const char *request, *word;
    } REQUESTS[] = {{"duel", ""},
                    {"race  my room ", "my room"},
                    {"watch ann", "ann"},
                    {"duel --players 2", ""},
                    {"duel --lobby /", NULL},
                    {"breakout /etc/passwd", NULL},
                    {"edit x", NULL},
                    {"scores", NULL},
                    {"duel a-room-whose-name-is-too-long", NULL}};
    Arguments arguments = {0};
    EXPECT(commands_take_request(REQUESTS[row].request, &arguments) ==
           (REQUESTS[row].word != NULL));
    EXPECT(!REQUESTS[row].word || strcmp(arguments.word, REQUESTS[row].word) == 0);
    EXPECT(arguments.operand_count == 0 && !arguments.lobby);
}
