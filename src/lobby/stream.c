#include "lobby/stream.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

/* Raise the number with any change to this format. */
#define VERSION_LINE PACKAGE_STRING " stream 1 rules " STREAM_RULES_HASH "\n"

enum { FLAG_ACTION = 1, FLAG_HAS_POINTER = 2, FLAG_POINTER_DOWN = 4, FLAG_BEGINS_ROUND = 8 };
enum { STEPS_MAX = 2, POINTER_STEPS_PER_UNIT = 16, POINTER_ZERO = 1 << 15 };

static void archive_name(Archive *archive, const char *key, char *name, size_t size)
{
    char *text = text_copy(name);
    archive_text(archive, key, &text);
    archive_require(archive, strlen(text) < size);
    snprintf(name, size, "%s", text);
    free(text);
}

static void archive_player(Archive *archive, Player *player)
{
    archive_name(archive, "name", player->name, sizeof player->name);
    archive_bool(archive, "autopilot", &player->is_autopilot);
}

static void archive_lineup(Archive *archive, Lineup *lineup)
{
    GameSetup *const setup = &lineup->setup;
    archive_name(archive, "game", lineup->game, sizeof lineup->game);
    archive_bits(archive, "seed", &setup->seed);
    archive_bool(archive, "pure", &setup->pure);
    setup->difficulty =
        (Difficulty)archive_word(archive, "difficulty", (int)setup->difficulty, DIFFICULTY_NAMES);
    archive_int(archive, "levels", &lineup->level_count, 0, STREAM_LEVELS_MAX);
    archive_int(archive, "level", &setup->level, 0, max_int(lineup->level_count - 1, 0));
    archive_int(archive, "level bytes", &lineup->level_bytes, 0, SNAPSHOT_BYTES_MAX);
    archive_int(archive, "state bytes", &lineup->state_bytes, 0, SNAPSHOT_BYTES_MAX);
    archive_double(archive, "began", &lineup->began, 0, 1e10);
    archive_int(archive, "seats", &lineup->seat_count, 1, SEATS_MAX);
    for (int i = 0; i < lineup->seat_count; i++) {
        archive_bits(archive, "stream", &lineup->streams[i]);
        archive_player(archive, &lineup->players[i]);
    }
}

char *stream_write_player(const Player *player)
{
    char *text = NULL;
    size_t size = 0;
    Player copy = *player;
    Archive archive = {.out = memory_checked(open_memstream(&text, &size))};
    fputs(VERSION_LINE, archive.out);
    archive_player(&archive, &copy);
    fclose(archive.out);
    return memory_checked(text);
}

char *stream_write_lineup(const Lineup *lineup)
{
    char *text = NULL;
    size_t size = 0;
    Lineup copy = *lineup;
    Archive archive = {.out = memory_checked(open_memstream(&text, &size))};
    archive_lineup(&archive, &copy);
    fclose(archive.out);
    return memory_checked(text);
}

/* The next part of the head, for the caller to free; NULL if its end has not come. */
static char *take_part(const char *bytes, size_t size, Head *head)
{
    const char *const start = bytes + head->bytes;
    const char *const end = memchr(start, '\0', size - head->bytes);
    if (!end && size >= STREAM_HEAD_BYTES_MAX)
        head->state = HEAD_FOREIGN;
    if (!end)
        return NULL;
    head->bytes = (size_t)(end - bytes) + 1;
    return text_copy(start);
}

Head stream_read_head(const char *bytes, size_t size)
{
    Head head = {.state = HEAD_MISSING};
    char *part = take_part(bytes, size, &head);
    if (!part)
        return head;
    const bool is_ours = strncmp(part, VERSION_LINE, strlen(VERSION_LINE)) == 0;
    Archive archive = {.rest = is_ours ? part + strlen(VERSION_LINE) : part, .damaged = !is_ours};
    archive_player(&archive, &head.player);
    free(part);
    head.state = archive.damaged ? HEAD_FOREIGN : HEAD_WAITING;

    archive.rest = part = archive.damaged ? NULL : take_part(bytes, size, &head);
    if (part) {
        archive_lineup(&archive, &head.lineup);
        head.state = archive.damaged ? HEAD_FOREIGN : HEAD_COMPLETE;
    }
    free(part);
    return head;
}

static uint8_t check_of(const GameStatus *status)
{
    const int small_facts = status->lives + 16 * (int)status->phase + 64 * status->rows_sent;
    Rng mixer = {(uint64_t)status->score << 16 ^ (uint64_t)small_facts};
    return (uint8_t)rng_next(&mixer);
}

Move stream_move(const Command *command, bool begins_round, const GameStatus *status)
{
    const int pointer = (int)clamp(
        round(command->pointer_x * POINTER_STEPS_PER_UNIT) + POINTER_ZERO, 0, UINT16_MAX);
    return (Move){.steps = (uint8_t)(clamp_int(command->move, -STEPS_MAX, STEPS_MAX) + STEPS_MAX),
                  .flags = (uint8_t)((command->action ? FLAG_ACTION : 0) |
                                     (command->has_pointer ? FLAG_HAS_POINTER : 0) |
                                     (command->pointer_down ? FLAG_POINTER_DOWN : 0) |
                                     (begins_round ? FLAG_BEGINS_ROUND : 0)),
                  .lag_ticks = (uint8_t)clamp_int(command->lag_ticks, 0, UINT8_MAX),
                  .rows_received = (uint8_t)clamp_int(command->rows_received, 0, UINT8_MAX),
                  .pointer = {(uint8_t)(pointer >> 8), (uint8_t)pointer},
                  .check = check_of(status)};
}

Command stream_command(Move move)
{
    const int pointer = (move.pointer[0] << 8 | move.pointer[1]) - POINTER_ZERO;
    return (Command){.move = min_int(move.steps - STEPS_MAX, STEPS_MAX),
                     .has_pointer = move.flags & FLAG_HAS_POINTER,
                     .pointer_down = move.flags & FLAG_POINTER_DOWN,
                     .pointer_x = (double)pointer / POINTER_STEPS_PER_UNIT,
                     .action = move.flags & FLAG_ACTION,
                     .lag_ticks = move.lag_ticks,
                     .rows_received = move.rows_received};
}

bool stream_begins_round(Move move)
{
    return move.flags & FLAG_BEGINS_ROUND;
}

bool stream_is_in_step(Move move, const GameStatus *status)
{
    return move.check == check_of(status);
}
