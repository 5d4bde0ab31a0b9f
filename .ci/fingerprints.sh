#!/bin/sh
# The seeded games of tests/fingerprint.c must come out the same from gcc and clang, with and
# without optimisation, and on aarch64. The argument is a build's bundled.c.
set -eu
bundled=$(realpath "$1")
cd "$(dirname "$0")/.."
program=$(mktemp)
trap 'rm -f "$program"' EXIT

for compiler in gcc clang aarch64-linux-gnu-gcc; do
    for level in -O0 -O2; do
        $compiler -std=c11 $level -ffp-contract=off -static -D_GNU_SOURCE -Isrc -o "$program" \
            tests/fingerprint.c "$bundled" src/base/*.c src/core/*.c \
            src/games/*/*.c src/levels/*.c \
            src/draw/*.c src/scenes/*.c src/scenes/*/*.c \
            src/play/game_list.c -DPACKAGE_STRING='""' -lm
        case $compiler in
            aarch64*) qemu-aarch64 "$program" ;;
            *) "$program" ;;
        esac | diff tests/data/fingerprints -
        echo "$compiler $level agrees"
    done
done
