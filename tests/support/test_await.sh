#!/usr/bin/env bash
# scripts/await ends in every case, and says why when it gives up.
set -euo pipefail
await=$(dirname "$(readlink -f "$0")")/../../scripts/await
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
echo 'last words' >log

# gives_up REASON PID
gives_up() {
    if "$await" "$2" log false 2>said; then exit 1; fi
    grep "$1" said
    grep 'last words' said
}

touch ready &
"$await" $! log test -e ready
wait $!
gives_up 'the process has ended' $!
AWAIT_SECONDS=1 gives_up '1 s have passed' $$
