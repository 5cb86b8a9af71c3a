#!/usr/bin/env bash
# Usage: check_translations.sh HLSL_FOLDER MSL_FOLDER
# What cmake/Shaders.cmake made: each HLSL shader must compile again, each MSL one must have its
# entry point, and both must keep to the bindings in src/fold/gpu/native.h.
set -euo pipefail
trap 'echo "$0: line $LINENO failed for ${name:-every shader}" >&2' ERR

for spirv in "$1"/*.spv; do
    name=$(basename "$spirv" .spv)
    hlsl=$1/$name.hlsl msl=$2/$name.msl
    stage=frag
    [ ! -e "$1/$name.vert" ] || stage=vert
    glslangValidator --quiet -V -D -S "$stage" -e main -o /dev/null "$hlsl"
    grep -q 'register(b0)' "$hlsl"
    grep -qE "^$stage(ex|ment) main0_out main0\(.*\[\[buffer\(0\)\]\]" "$msl"
    if [ "$stage" = frag ]; then
        grep -q 'source : register(t0)' "$hlsl"
        grep -qF 'source [[texture(0)]]' "$msl"
    fi
    if grep -q plans "$hlsl"; then
        grep -q 'plans : register(t1)' "$hlsl"
        grep -qF 'plans [[texture(1)]]' "$msl"
    fi
done
