#!/usr/bin/env bash
# Usage: packaging/android/check-imports.sh READELF LIBRARY...
# Fails if a library needs what imports.txt does not list, or would not load with both 4 and
# 16 KB pages.
set -euo pipefail
readelf=$1
shift
allowed=$(grep '^lib' "$(dirname "$0")/imports.txt" | tr ' ' '\n')

status=0
for library in "$@"; do
    facts=$("$readelf" --wide --dynamic --dyn-syms --program-headers "$library")
    while read -r name; do
        echo "$library: imports $name, which packaging/android/imports.txt does not list" >&2
        status=1
    done < <(awk '/\(NEEDED\)/ { gsub(/[][]/, "", $NF); print $NF }
                  $7 == "UND" && $8 { sub(/@.*/, "", $8); print $8 }' <<<"$facts" |
        grep -vxF "$allowed")
    if awk '$1 == "LOAD" && $NF != "0x4000" { found = 1 } END { exit !found }' <<<"$facts"; then
        echo "$library: is not aligned for 16 KB pages" >&2
        status=1
    fi
    # Debian 12's lld does this to a library without variables, and no loader accepts it.
    read -r relro_start relro_size < <(awk '$1 == "GNU_RELRO" { print $3, $6 }' <<<"$facts")
    read -r start size < <(awk '$1 == "LOAD" { last = $3 " " $6 } END { print last }' <<<"$facts")
    if ((relro_start + relro_size > (start + size + 4095) / 4096 * 4096)); then
        echo "$library: its read-only range runs past its end" >&2
        status=1
    fi
done
exit $status
