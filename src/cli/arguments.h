/* What a command line asks for. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "play/game_list.h"
#include "ui/app.h"

enum { ARGUMENT_WORD_BYTES = 100 };
enum { EXIT_BAD_DATA = 1, EXIT_BAD_USAGE = 2 };

typedef enum {
    VERB_TITLE,
    VERB_PLAY,
    VERB_PLAY_LEVELS,
    VERB_PLAY_RIVALS,
    VERB_WATCH,
    VERB_CHECK,
    VERB_EDIT,
    VERB_ADD,
    VERB_PACKS,
    VERB_SCORES,
    VERB_HELP,
    VERB_VERSION
} Verb;

typedef struct {
    Verb verb;
    const GameEntry *entry; /* the game to go straight into, or NULL */
    char *const *operands;
    int operand_count;
    int level; /* from 1, or 0 if not given */
    bool play;
    const char *kiosk; /* its directory, or NULL */
    int visitors_max;
    const char *lobby; /* likewise */
    int players;
    char word[ARGUMENT_WORD_BYTES]; /* a room, or a name to watch; may be empty */
    Options options;
} Arguments;

/* Whether the pack has the level that --level names. */
bool arguments_fit_pack(const Arguments *arguments, const Pack *pack, Error *error);

#endif
