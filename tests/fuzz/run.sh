#!/bin/sh
# `make fuzz`: builds each libFuzzer target under ASan and UBSan, and runs it from our own samples.
# Findings are left in fuzz-work. It needs clang and its runtime (Debian: clang libclang-rt-dev).
set -eu
source=$1
seconds=$2
flags="-std=c11 -g -O1 -ffp-contract=off -D_GNU_SOURCE -I$source/src -I$source/tests
    $(pkg-config --cflags ncursesw)
    -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"

version=$(./brickbird --version)
libraries=$(pkg-config --libs ncursesw)

mkdir -p fuzz-work/drafts
cd fuzz-work
rm -f ./*.o
# Objects are named after their whole path, since two directories may use one file name.
for file in ../bundled.c "$source"/tests/fuzz/fuzz.c "$source"/src/*/*.c "$source"/src/*/*/*.c; do
    # shellcheck disable=SC2086
    clang $flags -fsanitize=fuzzer-no-link -DPACKAGE_STRING="\"$version\"" -c "$file" \
        -o "$(echo "${file#"$source"}" | tr ./ __).o"
done

fuzz() {
    target=$1
    shift
    mkdir -p "$target.corpus"
    cp "$@" "$target.corpus"
    chmod u+w "$target.corpus"/*
    # shellcheck disable=SC2086
    clang $flags -fsanitize=fuzzer "$source/tests/fuzz/$target.c" ./*.o -lm $libraries -o "$target"
    if "./$target" -max_total_time="$seconds" -max_len=6000 -timeout=10 \
        -artifact_prefix="$target-" "$target.corpus" 2>"$target.log"; then
        echo "$target: $(tail -n 1 "$target.log")"
    else
        tail -n 40 "$target.log"
        exit 1
    fi
}

data=$source/tests/data
fuzz lvl "$source"/levels/*.lvl "$data"/*.lvl
fuzz lbreakout "$data/lbreakout-set"
fuzz decoder "$data/keys"
fuzz stored "$data"/*.v[0-9] "$data/ssh-user-auth"

# A stream is good for one version only, so its samples come from the program itself.
rm -rf streams
for game in breakout endless flappy juggle rush duel race; do
    mkdir -p "streams/$game"
    HOME=$PWD/streams script -qc "timeout --foreground -s KILL 6 ../brickbird $game --autoplay \
        --lobby streams/$game" /dev/null >/dev/null || true
done
fuzz stream streams/*/lobby/game-*
