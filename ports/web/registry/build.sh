#!/usr/bin/env bash
# Usage: ports/web/registry/build.sh FOLDER
# For scripts/build-web: adds the registry's address and the places of the stars.
set -euo pipefail
node ports/web/registry/configure.mjs "$1"
node -p 'JSON.stringify(require("./data/universe.json").systems.map(
    ({id, name, distance_ly, ra_deg, bodies}) =>
        ({id, name, distance: distance_ly, bearing: ra_deg, kelvin: bodies[0].temperature_k})))' \
    >"$1/systems.json"
