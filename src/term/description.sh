#!/bin/sh
# Prints description.h: description.ti, compiled, in the form that ncurses takes from $TERMINFO.
set -eu
database=$(mktemp -d)
trap 'rm -rf "$database"' EXIT
tic -o "$database" "$(dirname "$0")/description.ti"

cat <<END
/* Made from description.ti by description.sh. Do not edit. */
#ifndef TERM_DESCRIPTION_H
#define TERM_DESCRIPTION_H

static const char DESCRIPTION_NAME[] = "brickbird";
static const char DESCRIPTION[] =
$(infocmp -A "$database" -0 -Q2 brickbird | grep -o 'b64:.*' | fold -w 92 | sed 's/.*/    "&"/');

#endif
END
