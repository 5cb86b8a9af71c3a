#!/usr/bin/env bash
# Does the main jobs with the programs on PATH, in an empty folder, on the X server at DISPLAY.
# It leaves a saved game in HOME.
set -euo pipefail
trap 'echo "$0: line $LINENO failed" >&2' ERR
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

foldspace --demo galaxy --size 480x270 --screenshot galaxy.png
[ "$(wc -c <galaxy.png)" -gt 20000 ] # which no blank picture is

hingewave render galaxy.png flat.rgba --tilt 0 --progress 0
hingewave render galaxy.png folded.rgba --tilt 40 --progress 0.3
[ "$(wc -c <folded.rgba)" = $((480 * 270 * 4)) ]
[ "$(cksum <flat.rgba)" != "$(cksum <folded.rgba)" ]

# The lid rests, closes by half, lingers and opens again.
awk 'BEGIN {
    print "t,angle"
    for (t = 0; t < 5; t += 0.1) printf "%.1f,%d\n", t, t < 1 ? 110 : 75 + 35 * cos((t - 1) * 1.5708)
}' >lid.csv
# On a stalled machine the trace can pass before the first frame.
for _ in 1 2 3 4 5; do
    hingewave run --source trace:lid.csv --no-tray --verbose 2>&1 | tee said.txt
    ! grep -qx 'hingewave: active' said.txt || break
done
grep -qx 'hingewave: active' said.txt

printf 'angle 110\nmove 48 0.4\nmove 110 0.4\nwait 1.2\nexpect orbit mars\n' >hop.txt
SDL_AUDIO_DRIVER=dummy foldspace --script hop.txt --speed 10 --size 320x200 --save voyage.json >/dev/null
foldspace --load voyage.json
[ -s "$HOME/.local/share/foldspace/save.json" ]
echo "Used $(command -v hingewave foldspace | xargs) as $(id -un)."
