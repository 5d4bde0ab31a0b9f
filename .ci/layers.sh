#!/bin/sh
# Checks what docs/architecture.md says about who may include whom.
set -eu
cd "$(dirname "$0")/.."
status=0

complain() {
    echo "$*"
    status=1
}

# A line for each include: the module that has it, and the module that it names.
includes=$(grep -ro '^#include "[a-z_/]*' src --include='*.[ch]' |
    sed 's|^src/\(.*\)\.[ch]:#include "|\1 |')

for directory in src/*/; do
    layer=$(basename "$directory")
    allowed=$(sed -n "s/^| \`$layer\` |.*| \(.*\) |\$/\1/p" docs/architecture.md | tr -d ,)
    for used in $(echo "$includes" | sed -n "s|^$layer/[^ ]* \([a-z]*\)/.*|\1|p" | sort -u); do
        case " $layer $allowed " in
            *" $used "*) ;;
            *) complain "src/$layer includes $used, which docs/architecture.md does not allow" ;;
        esac
    done
done

# These hold whatever the table says.
if echo "$includes" | grep -E '^(draw|term)/.* (levels|games|scenes|play|core/game)'; then
    complain "draw and term must know no game"
fi
if echo "$includes" | grep ' games/' | grep -vE '^(games/|scenes/|play/game_list )|/trial$'; then
    complain "only its own folder, its scene and the list may know a game's state"
fi
if grep -rl 'curses\.h' src --exclude-dir=term --include='*.[ch]'; then
    complain "only src/term may include curses"
fi
# The rules of one game act on each other: a brick lets a pickup fall, whose laser breaks a brick.
echo "$includes" | grep -v '^games/' | tsort >/dev/null ||
    complain "those modules include each other in a ring"
echo "$includes" | sed 's|/[^ ]*||g' | tsort >/dev/null ||
    complain "those directories include each other in a ring"
exit $status
