#!/bin/sh
# Includes must run only in the direction that the table in docs/architecture.md gives, and only
# src/term may include curses.
set -eu
cd "$(dirname "$0")/.."
status=0
for directory in src/*/; do
    layer=$(basename "$directory")
    allowed=$(sed -n "s/^| \`$layer\` |.*| \(.*\) |\$/\1/p" docs/architecture.md)
    for used in $(grep -rho '#include "[a-z]*/' "$directory" | cut -d '"' -f 2 | tr -d / | sort -u); do
        case "$layer $allowed" in
            *"$used"*) ;;
            *) echo "src/$layer includes $used, which docs/architecture.md does not allow" && status=1 ;;
        esac
    done
done
if grep -rl 'curses\.h' src --exclude-dir=term --include='*.[ch]'; then
    echo "these include curses from outside src/term" && status=1
fi
exit $status
