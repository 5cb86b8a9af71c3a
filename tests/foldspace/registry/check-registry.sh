#!/usr/bin/env bash
# Usage: check-registry.sh BUILD
# The Galactic Registry, natively and in Chromium, against real PostgreSQL and Supabase Lite.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
root=$here/../../.. programs=$(readlink -f "$1")/bin
if [ -z "${REGISTRY_IS_SCRATCH:-}" ]; then
    "$root/scripts/setup" registry web node browser
    "$root/scripts/build-web" foldspace registry
    exec "$root/registry/serve.sh" "$0" "$@"
fi
"$programs/check_registry"
node --test --test-reporter=spec "$here/browser.mjs"
"$here/scale.sh" "$programs/read_registry" check
# Last, since it widens the grants.
psql -Xq -c 'truncate events, tallies, system_tallies' -f "$here/policies.sql"
