#!/usr/bin/env bash
# Usage: build.sh FOLDER
# Run from the root: leaves the module in FOLDER as three files.
set -euo pipefail
build=build/web/effect

cmake -S ports/web/effect -B $build -G Ninja --toolchain "$PWD/ports/web/effect/wasi/toolchain.cmake" \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON >/dev/null
cmake --build $build
wasm-opt -Os --zero-filled-memory --strip-debug --strip-producers $build/hingewave.wasm -o "$1/hingewave.wasm"
rm "$1"/*.js
esbuild ports/web/effect/hingewave.js --bundle --format=esm --minify --log-level=warning \
    --banner:js="/* Hingewave $(cat VERSION), MIT licence */" --outfile="$1/hingewave.js"
