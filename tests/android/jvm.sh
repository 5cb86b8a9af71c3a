#!/usr/bin/env bash
# Usage: tests/android/jvm.sh [--compile-only | TEST_CLASS...]
# Runs the classes and the very libraries that packaging/android/build.sh last packed with Debian's
# tools, on this machine's JVM, against the fakes in jvm/fakes and Mesa's EGL.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
build=$PWD/build/android
work=$build/jvm
classes=$work/classes:$build/hingewave/classes:$build/foldspace/classes
classes+=:/usr/share/java/junit4.jar:/usr/share/java/com.android.json.jar

rm -rf "$work/classes"
find tests/android/jvm -name '*.java' -print0 |
    xargs -0 javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -Xlint:all,-path -Werror -cp "$classes" \
        -d "$work/classes" -h "$work/headers"
[ -e "$work/build.ninja" ] || cmake -S tests/android/jvm -B "$work" -G Ninja >/dev/null
[ "${1:-}" != --compile-only ] || exit 0
cmake --build "$work" >&2

abi=$(uname -m)
[ $# != 0 ] || set -- HingeTest SurfaceTest SettingsTest GameTest
status=0
LD_LIBRARY_PATH=$work:$build/hingewave/files/lib/${abi/aarch64/arm64-v8a} \
    java -Xcheck:jni -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Djava.awt.headless=true \
    -Duser.language=en -Dandroid.build="$build" -cp "$classes" \
    org.junit.runner.JUnitCore "${@/#/tests.}" >"$work/output.txt" || status=$?

# -Xcheck:jni only warns of some mistakes. Those of the JDK's own JPEG code are not ours.
awk '/WARNING/ { warning = $0; getline; foreign = /com\.sun\.imageio/
                 if (!foreign) { print warning; faults = 1 } }
     !/^\tat / { foreign = 0 }
     !foreign && !/^\tat (org\.junit|java\.base)/
     END { exit faults }' "$work/output.txt"
exit $status
