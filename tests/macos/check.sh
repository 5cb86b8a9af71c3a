#!/usr/bin/env bash
# Usage: tests/macos/check.sh [--configure]
# All that can be checked of the macOS port on Linux: the link check and its zips, and the program
# against fakes, with sanitizers. --configure only prepares build/macos/fakes, for scripts/lint.
set -euo pipefail
cd "$(dirname "$0")/../.."
build=$PWD/build/macos
sanitize="-fsanitize=address,undefined -fno-sanitize-recover=all"

tests/macos/stand_ins.sh "$build/libraries"
cmake -S tests/macos -B "$build/fakes" -G Ninja -DCMAKE_C_COMPILER=clang \
    -DCMAKE_CXX_COMPILER=clang++ "-DCMAKE_C_FLAGS=-g1 $sanitize" "-DCMAKE_CXX_FLAGS=$sanitize" \
    "-DHW_LIBRARIES=$build/libraries" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON >/dev/null
if [ "${1:-}" = --configure ]; then
    exec cmake --build "$build/fakes" --target hingewave_msl
fi

packaging/macos/package.sh "$build/zips"
cmake --build "$build/fakes" | { grep -v '^\[[0-9]' || true; }
# They mostly wait for a lid, so they can all run at once.
ctest --test-dir "$build/fakes" --output-on-failure --no-tests=error --parallel 6 --timeout 300
