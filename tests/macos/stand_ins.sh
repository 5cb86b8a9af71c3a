#!/usr/bin/env bash
# Usage: tests/macos/stand_ins.sh FOLDER
# Lays out this machine's third-party libraries as scripts/build-libraries would on a Mac. Beside
# each goes a stub with its symbols, for linking Mach-O.
set -euo pipefail
prefix=$1
sdl=${XDG_CACHE_HOME:-$HOME/.cache}/hingewave/linux
export PKG_CONFIG_PATH=$sdl/lib/pkgconfig
mkdir -p "$prefix"/{include,lib/pkgconfig}

ln -sf "$(pkg-config --variable=includedir sdl3)/SDL3" /usr/include/{GLES3,KHR,libexif} \
    "/usr/include/$(cc -print-multiarch)/curl" \
    /usr/include/{jansson,jansson_config,jerror,jmorecfg,jpeglib,libdeflate,spng,zconf,zlib}.h \
    /usr/include/stb/stb_{image_write,truetype}.h "/usr/include/$(cc -print-multiarch)/jconfig.h" \
    "$prefix/include"

for pair in sdl3:SDL3 jansson:jansson libcurl:curl libdeflate:deflate libexif:exif libjpeg:jpeg \
    spng:spng stb:stb zlib:z; do
    package=${pair%:*} name=${pair#*:}
    list=(-D "$(cc -print-file-name="lib$name.so")")
    [ -e "${list[1]}" ] || list=("$(pkg-config --variable=libdir "$package")/lib$name.a")
    ln -sf "${list[-1]}" "$prefix/lib"
    printf '%s\n' "Name: $name" "Description: $name" "Version: 0" "Libs: -L$prefix/lib -l$name" \
        >"$prefix/lib/pkgconfig/$package.pc"
    printf '%s\n' '--- !tapi-tbd' 'tbd-version: 4' 'targets: [ arm64-macos, x86_64-macos ]' \
        "install-name: '@rpath/link-check-only/lib$name.dylib'" 'exports:' \
        '  - targets: [ arm64-macos, x86_64-macos ]' \
        "    symbols: [ $(nm -gj --defined-only "${list[@]}" | sed -nE 's/^(\w+)(@.*)?$/_\1/p' | paste -sd,) ]" \
        ... >"$prefix/lib/lib$name.tbd"
done
