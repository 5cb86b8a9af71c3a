#!/usr/bin/env bash
# Usage: ports/web/registry/build.sh FOLDER
# For scripts/build-web: adds the registry's address and what the page must know of the game.
set -euo pipefail
node ports/web/registry/configure.mjs "$1"
node ports/web/registry/describe.mjs >"$1/game.json"
