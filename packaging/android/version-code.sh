#!/usr/bin/env bash
# Prints VERSION as the number by which Android orders releases: 1.2.3 is 1002003.
set -euo pipefail
IFS=. read -r major minor patch <"$(dirname "$0")/../../VERSION"
echo $((major * 1000000 + minor * 1000 + patch))
