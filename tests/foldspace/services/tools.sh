#!/usr/bin/env bash
# Installs what package.json lists into the cache, once, and prints that folder.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
tools=${XDG_CACHE_HOME:-$HOME/.cache}/hingewave/services-$(cksum <"$here/package-lock.json" | cut -d' ' -f1)
if [ ! -e "$tools/installed" ]; then
    mkdir -p "$tools"
    cp "$here"/{package.json,package-lock.json,.npmrc} "$tools"
    npm ci --prefix "$tools" --loglevel error --no-audit --no-fund >&2
    touch "$tools/installed"
fi
echo "$tools"
