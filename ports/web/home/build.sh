#!/usr/bin/env bash
# Usage: build.sh FOLDER
# Run from the root: adds the manual's pictures that the landing page shows.
set -euo pipefail
cp docs/images/foldspace-{cockpit,black-hole,lance}.png "$1"
