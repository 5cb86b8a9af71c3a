#!/usr/bin/env bash
# Builds both APKs with Debian's tools, inspects them, and runs their code on the JVM.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset HINGEWAVE_ANDROID_KEYSTORE HINGEWAVE_ANDROID_PASSWORD
export HINGEWAVE_ANDROID_TOOLS=debian XDG_DATA_HOME=$work/data
version=$(cat VERSION)
passed=0

# expect WHAT EXPECTED ACTUAL
expect() {
    if [ "$2" != "$3" ]; then
        printf 'FAILED: %s\n  expected: %s\n  got: %s\n' "$1" "$2" "$3" >&2
        exit 1
    fi
    passed=$((passed + 1))
}

# inspect APP PACKAGE PERMISSIONS COMPONENTS
inspect() {
    local apk=$work/$1-$version.apk badging manifest code
    badging=$(aapt dump badging "$apk")
    manifest=$(aapt dump xmltree "$apk" AndroidManifest.xml)
    code=$(dexdump -d "$apk")
    expect "$1's name and version" \
        "package: name='$2' versionCode='$(packaging/android/version-code.sh)' versionName='$version'" \
        "$(head -n 1 <<<"$badging" | cut -d ' ' -f 1-4)"
    expect "$1's API levels and processors" \
        "sdkVersion:'30' targetSdkVersion:'35' native-code: 'arm64-v8a' 'x86_64'" \
        "$(grep -E '^(sdkVersion|targetSdkVersion|native-code)' <<<"$badging" | paste -s -d ' ')"
    expect "$1's permissions" "$3" "$(sed -n "s/^uses-permission: name='\(.*\)'/\1/p" <<<"$badging")"
    expect "$1 says of each component that it is exported" "$4" \
        "$(grep -c 'android:exported.*0xffffffff' <<<"$manifest")"
    expect "$1's components are in its code" "$4" \
        "$(sed -n "s|.*android:name([^)]*)=\"\.\(\w*\)\".*|Class descriptor  : 'L${2//.//}/\1;'|p" \
            <<<"$manifest" | grep -cFf - <(echo "$code"))"
    expect "$1 defines no class of Android's, and has no call that Android cannot link" "" \
        "$(grep -E "Class descriptor  : 'Landroid/|invoke-custom" <<<"$code")"
    expect "$1 has its libraries unpacked" 1 \
        "$(grep -c 'extractNativeLibs.*0xffffffff' <<<"$manifest")"
    expect "$1's resources are not compressed" Stored \
        "$(unzip -v "$apk" resources.arsc | awk '/arsc/ { print $2 }')"
    expect "$1 is aligned" 0 "$(zipalign -c 4 "$apk" && echo $?)"
    apksigner verify --print-certs "$apk" | grep 'SHA-256 digest' >"$work/$1.signer"
}

# refusal SOURCE [FLAG...] prints what check-imports.sh says of a library made from that C.
refusal() {
    clang --target=aarch64-linux-android30 -w -fPIC -shared -nostdlib -fuse-ld=lld -x c - "${@:2}" \
        -o "$work/bad.so" <<<"$1"
    if packaging/android/check-imports.sh llvm-readelf "$work/bad.so" 2>"$work/said"; then return; fi
    sed "s/^[^ ]* //" "$work/said"
}

packaging/android/build.sh "$work" hingewave >/dev/null
packaging/android/build.sh "$work" foldspace >/dev/null
inspect hingewave hingewave.wallpaper "" 2
inspect foldspace hingewave.foldspace android.permission.VIBRATE 1
expect "two builds have one key" "$(cat "$work/hingewave.signer")" "$(cat "$work/foldspace.signer")"
expect "the key is private" 600 "$(stat -c %a "$work/data/hingewave/android.p12")"
expect "a mistyped key store is not made anew" "$work/typo.p12: no such key store" \
    "$(HINGEWAVE_ANDROID_KEYSTORE=$work/typo.p12 packaging/android/build.sh "$work" 2>&1)"

# No fold, turn or change of density may restart the game: these are those five bits.
changes=$(aapt dump xmltree "$work/foldspace-$version.apk" AndroidManifest.xml |
    sed -n 's/.*configChanges.*)//p')
expect "the game handles changes of display" $((0x1D80)) $((changes & 0x1D80))

large=-Wl,-z,max-page-size=16384
expect "a function of Android 12 is refused" \
    "imports ffsl, which packaging/android/imports.txt does not list" \
    "$(refusal 'int ffsl(long), n; int f(void) { return ffsl(n); }' -fno-builtin $large)"
expect "4 KB pages are refused" "is not aligned for 16 KB pages" \
    "$(refusal 'int n;' -Wl,-z,max-page-size=4096)"

packaging/android/release-files.sh https://forge.invalid/owner/project "$work/manifests"
expect "Obtainium finds each APK, and only that" "hingewave-$version.apk foldspace-$version.apk" \
    "$(jq -r '.apps[].additionalSettings | fromjson.apkFilterRegEx' "$work/manifests/obtainium.json" |
        while read -r pattern; do printf '%s\n' "$work"/*.apk | sed 's|.*/||' | grep -E "$pattern"; done |
        paste -s -d ' ')"
expect "F-Droid builds this tag" "    commit: v$version" \
    "$(grep commit: "$work/manifests/fdroid/hingewave.wallpaper.yml")"
echo "APKs: $passed passed, 0 failed"

tests/android/jvm.sh
