#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh BUILD_FOLDER SECONDS [NAME...]
# Fuzzes the named targets, or all, one at a time. What each has learnt stays in the build folder.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
build=$(readlink -f "$1")
seconds=$2
shift 2
[ $# -gt 0 ] || set -- "$here"/cases/*

status=0
for name in "${@##*/}"; do
    work=$build/runs/$name
    mkdir -p "$work/corpus"
    options=(-max_total_time="$seconds" -timeout=20 -max_len=8192 -artifact_prefix="$work/")
    [ ! -f "$here/$name.dict" ] || options+=(-dict="$here/$name.dict")
    if nice "$build/bin/fuzz_$name" "${options[@]}" "$work/corpus" "$here/cases/$name" 2>"$work/log"; then
        echo "$name: $(tail -n 1 "$work/log")"
    else
        grep -v '^#[0-9]' "$work/log" | tail -n 60
        echo "$name: FAILED. Mend it, and keep the input in tests/fuzz/cases/$name."
        status=1
    fi
done
exit $status
