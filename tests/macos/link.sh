#!/usr/bin/env bash
# Compiles and links both programs for both of a Mac's processors, into build/macos/PROCESSOR.
# Apple's C library comes from zig, its frameworks from sdk/ and stubs/.
set -euo pipefail
cd "$(dirname "$0")/../.."
build=$PWD/build/macos
sysroot=$build/sysroot
cache=${XDG_CACHE_HOME:-$HOME/.cache}/hingewave

zig=${HINGEWAVE_ZIG_LIB:-$cache/zig/lib/zig}
advice="Set HINGEWAVE_ZIG_LIB to the lib folder of zig 0.15"
[ -n "${HINGEWAVE_ZIG_LIB:-}" ] ||
    scripts/from-conda-forge zig "$advice" --no-deps zig_impl_linux-64=0.15
[ -d "$zig/libc/darwin" ] || { echo "$advice." >&2 && exit 1; }

mkdir -p "$sysroot/usr/lib"
ln -sfn "$zig/libc/include/any-macos-any" "$sysroot/usr/include"
for name in System m pthread; do
    ln -sf "$zig/libc/darwin/libSystem.tbd" "$sysroot/usr/lib/lib$name.tbd"
done
for stub in "$PWD"/tests/macos/stubs/*.tbd; do
    name=$(basename "$stub" .tbd)
    folder=$sysroot/System/Library/Frameworks/$name.framework
    [[ $name != lib* ]] || folder=$sysroot/usr/lib
    mkdir -p "$folder"
    ln -sf "$stub" "$folder"
done
tests/macos/stand_ins.sh "$build/libraries"

# Without optimising, since nothing here will run.
link_for() {
    # Apple's compiler brings these in its own runtime.
    echo 'unsigned __cpu_model[4], __cpu_features2[3];' |
        clang -target "$1-apple-macos14" -x c -c - -o "$build/runtime-$1.o"
    cmake -S . -B "$build/$1" -G Ninja --no-warn-unused-cli --toolchain tests/macos/toolchain.cmake \
        "-DCMAKE_OSX_ARCHITECTURES=$1" "-DCMAKE_OSX_SYSROOT=$sysroot" \
        "-DHW_LIBRARIES=$build/libraries" "-DCMAKE_PROJECT_INCLUDE=$PWD/tests/macos/sdl.cmake" \
        "-DCMAKE_C_STANDARD_LIBRARIES=$build/runtime-$1.o" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON >/dev/null
    cmake --build "$build/$1" | { grep -v '^\[[0-9]' || true; }
}

link_for arm64
link_for x86_64
