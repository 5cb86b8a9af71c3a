#!/usr/bin/env bash
# Usage: check-sentry.sh BUILD
# Crashes the game, and reads its reports back from Spotlight, Sentry's own receiver. Spotlight
# listens on every interface and reports home, so it runs in a network that has only a loopback.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
scripts=$here/../../../scripts bin=$(readlink -f "$1")/bin

if [ $# = 1 ]; then
    tools=$("$scripts/npm-tools" "$here")
    work=$(mktemp -d)
    mkfifo "$work/display"
    Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 320x320x24 3>"$work/display" 2>/dev/null &
    trap 'kill $!; rm -rf "$work"' EXIT
    read -r number <"$work/display"
    as_root=()
    [ "$(id -u)" = 0 ] || as_root=(--map-root-user)
    unshare -n "${as_root[@]}" env -i -C "$work" PATH="$PATH" HOME="$work" DISPLAY=":$number" \
        "$here/check-sentry.sh" "$bin/.." "$tools"
    exit
fi

[ "$(ip -o link | wc -l)" = 1 ]
ip link set lo up
ulimit -c 0
export SDL_AUDIO_DRIVER=dummy
children=()
trap 'disown -a; kill -KILL "${children[@]}" 2>/dev/null || true' EXIT # Spotlight outlasts TERM

# await FILE PATTERN
await() { "$scripts/await" $$ "$1" grep -E "$2" "$1"; }

"$2/node_modules/.bin/spotlight" tail -p 8969 -f md >received 2>spotlight.log &
children+=($!)
await spotlight.log listening
export FOLDSPACE_SENTRY_DSN=http://key@127.0.0.1:8969/1
play() { "$bin/foldspace" --size 320x320 --script "$@"; }
echo 'wait 0.5' >short
printf '%s\n' 'ask How hot is it?' 'wait 1000' >long

"$bin/foldspace" --size 320x320 --script long >events &
children+=($!)
await events ' said '
kill -SEGV $!
wait $! 2>/dev/null && exit 1
{ "$bin/crasher" write && exit 1; } &>/dev/null
DISPLAY='' play short 2>/dev/null && exit 1
play short >/dev/null
play short --headless >/dev/null

# Spotlight answers 200 to anything, so only what it has understood counts.
await received '^SIGSEGV: Invalid memory access$'
await received '^WindowError: no display'
await received '^frames \['
# In the program, of the first stack under that line: a game that quits before the reply sends again.
functions() {
    sed -n "/^$2\$/,/^###/{s/.*foldspace+\(0x[0-9a-f]*\).*/\1/p;/^###/q}" received |
        addr2line -f -e "$bin/$1" >"$1.stack"
}
functions foldspace 'SIGSEGV: Invalid memory access'
functions crasher 'SIGSEGV: Invalid memory access at 0x10'
await foldspace.stack '^_start$'
grep -oE '^(write_nowhere|go_wrong|main)' crasher.stack | sort | paste -sd' ' >names
await names '^go_wrong main write_nowhere$'

curl -sN http://127.0.0.1:8969/stream >parsed &
children+=($!)
await parsed '"breadcrumbs".*"How hot is it\?"'
await parsed '"frame_time_p99":\{"value":[0-9]'
echo "Spotlight read two crashes with their stacks, a handled error and the frame times."
