#!/usr/bin/env bash
# Usage: ports/web/foldspace/seal.sh FOLDER
# Writes the service worker for the built game in FOLDER. Run it again after changing any file
# there, or players who have the game will not get the change.
set -euo pipefail
source=$(dirname "$(readlink -f "$0")")/service-worker.js
cd "$1"
rm -f service-worker.js
sums=$(sha256sum -- * ../lid-hid.js | sed 's| index\.html$| ./|')
{
    echo "const RELEASE = {version: '$(sha256sum <<<"$sums" | cut -c 1-16)', files: {"
    sed -E "s/^(\w+) +(.*)/    '\2': '\1',/" <<<"$sums"
    echo "}};"
    cat "$source"
} >service-worker.js
