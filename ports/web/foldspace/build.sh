#!/usr/bin/env bash
# Usage: ports/web/foldspace/build.sh FOLDER
# For scripts/build-web: adds the game itself to the page's files in FOLDER.
set -euo pipefail
scripts/setup build emscripten
cmake --preset web >/dev/null
cmake --build build/web/game --target foldspace_program
cp build/web/game/bin/foldspace.{js,wasm} build/web/game/LICENCES.txt "$1"
cp packaging/icons/foldspace.svg "$1/icon.svg"
rm "$1"/*.d.ts
node ports/web/registry/configure.mjs "$1"
ports/web/foldspace/seal.sh "$1"
