#!/bin/sh
# Prints the C source that compiles the given .lvl files in.
set -eu

echo '#include "levels/bundled.h"'
echo 'const BundledPack BUNDLED_PACKS[] = {'
for file; do
    echo "{\"$(basename "$file" .lvl)\", (const unsigned char[]){"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0}},'
done
echo '{0, 0}};'
