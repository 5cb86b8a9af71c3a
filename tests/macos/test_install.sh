#!/usr/bin/env bash
# Usage: tests/macos/test_install.sh FOLDER_OF_LINK_CHECKS
# install.sh and the release's other files, against local folders and stand-ins for a Mac's tools.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
link_checks=$(cd "$1" && pwd)
work=$(mktemp -d)
old_process=
trap '[ -z "$old_process" ] || kill $old_process 2>/dev/null; rm -rf "$work"' EXIT
trap 'echo "Failed at line $LINENO. The last message: $(cat "$work/said")" >&2' ERR
cd "$work"
apps="$work/My Apps"
app=$apps/Hingewave.app
touch said

# Each notes its call, and fails if it is the one named in BROKEN.
mkdir tools
# shellcheck disable=SC2016 # the tools expand these
for tool in 'uname:echo Darwin' 'sw_vers:echo "${MACOS:-14.0}"' 'ditto:unzip -q "$3" -d "$4"' \
    codesign: xattr: 'open:[ -z "${INTERRUPT:-}" ] || kill $PPID' 'curl:exit 22' \
    'mv:case $1 in */new/*) [ "${BROKEN:-}" != swap ] || exit 1 ;; esac; exec /bin/mv "$@"'; do
    printf '#!/bin/sh\necho %s "$*" >>"%s/calls"\n[ "${BROKEN:-}" != %s ] || exit 1\n%s\n' \
        "${tool%%:*}" "$work" "${tool%%:*}" "${tool#*:}" >"tools/${tool%%:*}"
done
chmod +x tools/*

sum() { (cd "$1" && sha256sum -- *.zip >SHA256SUMS.txt); }

# release FOLDER, whose apps hold the folder's name
release() {
    for name in Hingewave Foldspace; do
        install -D /bin/sleep "$1/$name.app/Contents/MacOS/${name,}"
        echo "$1" >"$1/$name.app/$1"
        (cd "$1" && zip -qr $name-mac.zip $name.app)
    done
    sum "$1"
}

installer() {
    : >calls
    PATH=$work/tools:$PATH sh "${SCRIPT:-$root/install.sh}" --to "$apps" "$@" >said 2>&1
}

# refused STATUS TEXT ARGUMENT...: one line, the first release still there, and nothing beside it.
refused() {
    local status=0
    installer "${@:3}" || status=$?
    [[ $status = "$1" && $(cat said) == *"$2"* && $(wc -l <said) -le 1 ]] &&
        [[ -e $app/first && ! -e $app/second && $(ls -A "$apps") = Hingewave.app ]]
}

release first
release second
installer --from first
grep -q "^xattr -dr com.apple.quarantine .*/Hingewave.app$" calls
[[ -e $app/first && $(tail -n 1 calls) = "open $app" ]]

cp -r second wrong
cp first/SHA256SUMS.txt wrong
refused 1 "SHA-256 is not the one" --from wrong
: >wrong/SHA256SUMS.txt
refused 1 "does not list" --from wrong
truncate -s 100 wrong/Hingewave-mac.zip
sum wrong
refused 1 "cannot be unpacked" --from wrong
cp second/Foldspace-mac.zip wrong/Hingewave-mac.zip
sum wrong
refused 1 "holds no Hingewave.app" --from wrong
refused 1 "cannot be fetched" --from nowhere
refused 1 "only https" --from "file://$work/second"
refused 2 usage --from
refused 2 usage Safari
MACOS=13.6.1 refused 1 "macOS 14 or later" --from second
BROKEN='uname' refused 1 "for macOS" --from second
BROKEN=codesign refused 1 signature --from second
BROKEN=xattr refused 1 quarantine --from second
BROKEN=swap refused 1 "cannot be written" --from second
BROKEN=open refused 1 "does not open" --from second
INTERRUPT=yes refused 1 "" --from second

# The link checks: universal, signed, marked, and refused.
cp -r "$link_checks" linked
sum linked
for name in Hingewave Foldspace; do
    refused 1 "link check" --from linked $name
    unzip -qo linked/$name-mac.zip -d unpacked
    program=unpacked/$name.app/Contents/MacOS/${name,}
    grep -q "<string>${name,}</string>" unpacked/$name.app/Contents/Info.plist
    for processor in arm64 x86_64; do
        "$(llvm-config --bindir)/llvm-otool" -arch $processor -l "$program" >commands
        grep -q LC_CODE_SIGNATURE commands
        grep -q "minos 14.0" commands
    done
done
"$root/packaging/macos/release-files.sh" https://repository.invalid linked casks 2>said
[[ ! -e casks && ! -e linked/install.sh ]]

# A release's own copy knows the address; the stand-in for curl reaches nothing.
"$root/packaging/macos/release-files.sh" https://repository.invalid second casks
grep -q "sha256 \"$(sha256sum <second/Hingewave-mac.zip | cut -c 1-64)\"" casks/hingewave.rb
SCRIPT=second/install.sh refused 1 https://repository.invalid/releases/latest/download/SHA256SUMS.txt
cp "$root/install.sh" .
SCRIPT=install.sh refused 1 "no release address"

# An update, with sums as Windows would save them, ends the old app and keeps nothing of it.
"$app/Contents/MacOS/hingewave" 300 &
old_process=$!
"$root/scripts/await" $old_process /dev/null test /proc/$old_process/exe -ef "$app/Contents/MacOS/hingewave"
sed -i 's/^[0-9a-f]*/\U&/; s/  / */; s/$/\r/' second/SHA256SUMS.txt
installer --from second
status=0
wait $old_process || status=$?
old_process=
[[ $status = 143 && -e $app/second && ! -e $app/first && $(ls -A "$apps") = Hingewave.app ]]
installer --from second foldspace
[ -e "$apps/Foldspace.app/second" ]
