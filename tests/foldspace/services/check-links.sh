#!/usr/bin/env bash
# Usage: check-links.sh BUILD
# The game links libcurl; hingewave links nothing that speaks HTTP or TLS.
set -euo pipefail
network='lib(curl|ssl|gnutls|nss3)'
grep -qE "$network" <<<"$(ldd "$1/bin/foldspace")"
libraries=$(ldd "$1/bin/hingewave")
if grep -E "$network" <<<"$libraries"; then
    echo "hingewave links the above" >&2
    exit 1
fi
