#!/usr/bin/env bash
# Usage: packaging/android/build.sh [--unsigned | --compile-only] FOLDER [hingewave] [foldspace]
# Writes NAME-VERSION.apk in FOLDER, for arm64 and x86-64: both, or those named. tools.sh says which
# tools are used, and docs/android.md which key. --compile-only stops at the classes and libraries.
set -euo pipefail

usage() {
    sed -n 's/^# Usage/Usage/p' "$0" >&2
    exit 2
}

fail() {
    echo "$1" >&2
    exit 1
}

stage=signed
case ${1:-} in --unsigned | --compile-only) stage=${1#--} && shift ;; esac
[[ $# -ge 1 && $1 != -* ]] || usage
apps=("${@:2}")
[ $# != 1 ] || apps=(hingewave foldspace)
for app in "${apps[@]}"; do [[ $app == hingewave || $app == foldspace ]] || usage; done

keystore=${HINGEWAVE_ANDROID_KEYSTORE:-${XDG_DATA_HOME:-$HOME/.local/share}/hingewave/android.p12}
[[ $keystore == /* ]] || keystore=$PWD/$keystore
export HINGEWAVE_ANDROID_PASSWORD=${HINGEWAVE_ANDROID_PASSWORD:-hingewave}
if [[ "$stage" == signed && -n ${HINGEWAVE_ANDROID_KEYSTORE:-} && ! -f $keystore ]]; then
    fail "$keystore: no such key store"
fi

mkdir -p "$1"
output=$(cd "$1" && pwd)
cd "$(dirname "$(readlink -f "$0")")/../.."
# shellcheck source=/dev/null
source packaging/android/tools.sh
: "${javac:?}" "${framework:?}" "${toolchain:?}" "${readelf:?}" "${native_tools:?}"
build=$PWD/build/android
version=$(cat VERSION)
abis=(arm64-v8a x86_64)

# compile_java APP: its resources and classes, and the headers of its native methods.
compile_java() {
    local work=$build/$1
    rm -rf "$work"
    mkdir -p "$work"/{generated,classes,headers,files,res/values}
    cp -R ports/android/{common,"$1"}/res "$work"
    echo "<resources><string name=\"version\">$version</string></resources>" \
        >"$work/res/values/version.xml"
    aapt2 compile --dir "$work/res" -o "$work/resources.zip"
    # From API 36 on, Back reaches an activity only through classes that Debian's tools lack.
    aapt2 link -I "$framework" --manifest "ports/android/$1/AndroidManifest.xml" \
        --min-sdk-version 30 --target-sdk-version 35 --version-name "$version" \
        --version-code "$(packaging/android/version-code.sh)" \
        --java "$work/generated" -o "$work/unaligned.apk" "$work/resources.zip"
    find ports/android/{common,"$1"}/java "$work/generated" -name '*.java' -print0 |
        xargs -0 "${javac[@]}" -h "$work/headers" -d "$work/classes"
    mkdir -p "$build/headers"
    cmake -E copy_if_different "$work"/headers/*.h "$build/headers"
}

# compile_c APP
compile_c() {
    local abi folder library libraries=(hingewave_panels)
    [ "$1" != hingewave ] || libraries+=(hingewave_wallpaper)
    for abi in "${abis[@]}"; do
        folder=$build/$native_tools/$abi
        [ -e "$folder/build.ninja" ] ||
            cmake -S ports/android -B "$folder" -G Ninja --toolchain "$toolchain" --no-warn-unused-cli \
                -DANDROID_ABI="$abi" -DANDROID_PLATFORM=android-30 -DANDROID_STL=none \
                -DCMAKE_BUILD_TYPE=Release -DJNI_HEADERS="$build/headers" >/dev/null
        cmake --build "$folder" --target "${libraries[@]}" >&2
        mkdir -p "$build/$1/files/lib/$abi"
        for library in "${libraries[@]}"; do
            cp "$folder/lib$library.so" "$build/$1/files/lib/$abi"
        done
    done
    packaging/android/check-imports.sh "$readelf" "$build/$1"/files/lib/*/*.so
}

# add_assets APP FOLDER
add_assets() {
    mkdir "$2"
    cp LICENSE "$2/LICENSE.txt"
    if [ "$1" = hingewave ]; then
        cp ports/android/hingewave/assets/* "$2"
    else
        scripts/build-web foldspace >&2
        cp -R build/web/site/foldspace "$2"
        cp build/web/site/*.js "$2"
        echo '{}' >"$2/foldspace/services.json" # the app has no network, whatever the site uses
    fi
}

# The libraries are compressed, so Android unpacks them, and their place in the archive need not
# suit its page size. Fixed times and order let the same source give the same bytes.
pack() {
    local work=$build/$1
    jar --create --no-manifest --file "$work/classes.jar" -C "$work/classes" .
    dex "$work/classes.jar" "$work/files"
    add_assets "$1" "$work/files/assets"
    (cd "$work/files" && export TZ=UTC && find . -exec touch -t 200001010000 {} + &&
        find . -type f | LC_ALL=C sort | zip -q -X -9 ../unaligned.apk -@)
    zipalign -f 4 "$work/unaligned.apk" "$work/unsigned.apk"
}

# Android takes an update only under the key of the first installation, so the key is the user's
# data, outside the tree and the cache.
make_key() {
    mkdir -p "${keystore%/*}"
    (umask 077 && keytool -genkeypair -keystore "$keystore" -storetype PKCS12 -alias hingewave \
        -storepass:env HINGEWAVE_ANDROID_PASSWORD -keyalg RSA -keysize 3072 -validity 20000 \
        -dname "CN=Hingewave" 2>/dev/null) || fail "$keystore: cannot make a key there"
    echo "Made a signing key. Keep it, since updates need it: $keystore" >&2
}

sign() {
    [ -e "$keystore" ] || make_key
    apksigner sign --ks "$keystore" --ks-pass env:HINGEWAVE_ANDROID_PASSWORD \
        --out "$build/$1/signed.apk" "$build/$1/unsigned.apk" 2>"$build/$1/signing.log" ||
        fail "$keystore: cannot sign; is HINGEWAVE_ANDROID_PASSWORD right? See $build/$1/signing.log"
}

for app in "${apps[@]}"; do
    compile_java "$app"
    compile_c "$app"
    [ "$stage" != compile-only ] || continue
    pack "$app"
    [ "$stage" = unsigned ] || sign "$app"
    mv "$build/$app/$stage.apk" "$output/$app-$version.apk"
    echo "$output/$app-$version.apk"
done
