# shellcheck shell=bash disable=SC2034 # the scripts that source this file use what it sets
# Finds the tools for an APK: the newest Android SDK and NDK installed, and Debian's for whichever
# is missing. HINGEWAVE_ANDROID_TOOLS=debian takes Debian's in any case. Source it from the root.

# Debian 12 has no Android classes and no dexer; Debian 11's need nothing but Java.
fetch_debian_classes() {
    local work package
    mkdir -p "${1%/*}"
    work=$(mktemp -d "$1.XXXXXX")
    (cd "$work" && DEBIAN_SUITE=bullseye UBUNTU_SUITE=jammy \
        "$OLDPWD/scripts/later-apt" deb download libandroid-23-java dalvik-exchange)
    for package in "$work"/*.deb; do dpkg-deb --extract "$package" "$work/root"; done
    mkdir -p "$1"
    cp "$work/root/usr/share/java/com.android.dx.jar" "$1/dx.jar"
    cp "$work/root/usr/lib/android-sdk/platforms/android-23/android.jar" "$work"
    mv "$work/android.jar" "$1"
    rm -rf "$work"
}

# Prints the highest version among those of the paths that exist.
newest() {
    local path
    for path in "$@"; do [ ! -e "$path" ] || echo "$path"; done | sort -V | tail -n 1
}

sdk=${ANDROID_HOME:-${ANDROID_SDK_ROOT:-$(newest "$HOME"/{Android/Sdk,Library/Android/sdk})}}
android_jar=$(newest "$sdk"/platforms/android-[3-9][0-9]*/android.jar)
d8=$(newest "$sdk"/build-tools/*/d8)
ndk=${ANDROID_NDK_HOME:-${ANDROID_NDK_ROOT:-$(newest "$sdk"/ndk/*)}}
if [ "${HINGEWAVE_ANDROID_TOOLS:-}" = debian ]; then d8='' ndk=''; fi

# Java 8 without lambdas, which neither dexer is asked to translate.
javac=(javac -encoding UTF-8 -source 8 -target 8 "-Xlint:all,-options" -implicit:none)
if [ -n "$d8" ] && [ -n "$android_jar" ]; then
    java_tools=sdk
    PATH=${d8%/*}:$PATH
    framework=$android_jar
    javac+=(-Xlint:-deprecation -bootclasspath "$android_jar")
else
    java_tools=debian
    classes=${XDG_CACHE_HOME:-$HOME/.cache}/hingewave/android
    [ -e "$classes/android.jar" ] || fetch_debian_classes "$classes"
    android_jar=$classes/android.jar
    framework=/usr/share/android-framework-res/framework-res.apk
    javac+=(-Werror -bootclasspath "$android_jar" -sourcepath packaging/android/debian/java)
fi

if [ -n "$ndk" ]; then
    native_tools=ndk-${ndk##*/}
    toolchain=$ndk/build/cmake/android.toolchain.cmake
    readelf=$(newest "$ndk"/toolchains/llvm/prebuilt/*/bin/llvm-readelf)
else
    native_tools=debian
    toolchain=$PWD/packaging/android/debian/toolchain.cmake
    readelf=llvm-readelf
fi

# dex JAR FOLDER writes FOLDER/classes.dex.
dex() {
    if [ $java_tools = sdk ]; then
        d8 --release --min-api 30 --lib "$android_jar" --output "$2" "$1"
    else
        java -jar "$classes/dx.jar" --dex --min-sdk-version=26 --output="$2/classes.dex" "$1"
    fi
}
