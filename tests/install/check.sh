#!/usr/bin/env bash
# Usage: tests/install/check.sh BUILD_FOLDER
# Installs a finished build into a folder with an awkward name, uses all of it, and uninstalls it.
set -Eeuo pipefail
trap 'echo "$0: line $LINENO failed" >&2' ERR
source=$(readlink -f "$(dirname "$0")/../..") build=$(readlink -f "$1")
installer=$source/packaging/linux/install.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
prefix="$work/Zoë local"
export HOME=$work/home PATH=$prefix/bin:$PATH LC_ALL=C.UTF-8
unset "${!XDG_@}" "${!FOLDSPACE_@}" DESTDIR WAYLAND_DISPLAY DBUS_SESSION_BUS_ADDRESS
mkdir home

same() {
    [ "$1" = "$2" ] || { printf 'Got:      %s\nExpected: %s\n' "$1" "$2" >&2 && return 1; }
}
files_in() { (cd "$1" && find . ! -type d | sort); }
needed_by() { objdump -p "$1" | awk '$1 == "NEEDED" { print $2 }'; }

check_files() {
    desktop-file-validate "$prefix"/share/applications/{hingewave,foldspace}.desktop
    grep -qxF "Exec=\"$prefix/bin/hingewave\"" "$prefix/share/applications/hingewave.desktop"
    grep -qxF "ExecStart=\"$prefix/bin/hingewave\" run" "$prefix/share/systemd/user/hingewave.service"
    ls "$prefix"/share/icons/hicolor/scalable/apps/{hingewave,foldspace}.svg >/dev/null
    hingewave install-extension --shell-version \
        "$(sed -n 's/^HW_GNOME_SHELL:STRING=//p' "$build/CMakeCache.txt")" >/dev/null
    diff -r "$HOME/.local/share/gnome-shell" "$prefix/share/gnome-shell"
    local libraries
    libraries=$(needed_by "$prefix/bin/hingewave")
    [[ $libraries == *libc.so* && $libraries != *curl* ]]
}

# The compiler says what the headers declare.
check_exports() {
    (cd "$prefix/include" && printf '#include <%s>\n' hingewave/*.h) >all.c
    gcc -I"$prefix/include" -aux-info declared.txt -c all.c
    diff <(sed -nE 's|.*/include/hingewave/.* extern [^(]*\b(\w+) \(.*|\1|p' declared.txt | sort) \
        <(nm -D --defined-only --format=just-symbols "$prefix/lib/libhingewave.so" | sort)
}

check_example() {
    local example=$prefix/share/doc/hingewave/examples folded='2.00 s: tilt 40, centre 1(3[5-9]|40)'
    PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs hingewave |
        LC_ALL=C xargs cc -o close "$example/close.c"
    LD_LIBRARY_PATH=$prefix/lib ./close | grep -E "$folded" >/dev/null
    cmake -S "$example" -B example -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
    cmake --build example
    example/close | grep -E "$folded" >/dev/null
    needed_by example/close | grep -q '^libhingewave\.so\.'
}

# check_options MANUAL COMMAND...: the manual has each option that the command's help lists.
check_options() {
    local options option
    options=$("${@:2}" --help | grep -oE '^  --[a-z-]+')
    for option in $options; do
        grep -qE -- "^ +$option\b" "$1"
    done
}

check_manuals() {
    local program commands command
    for program in hingewave foldspace; do
        MANWIDTH=80 man --warnings=w -M "$prefix/share/man" $program 2>warnings.txt >$program.txt
        same "$(cat warnings.txt)" ''
    done
    check_options foldspace.txt foldspace
    commands=$(hingewave --help | grep -oE '^  [a-z-]+')
    for command in $commands; do
        grep -qE "^   hingewave $command\b" hingewave.txt
        check_options hingewave.txt hingewave "$command"
    done
}

check_completions() {
    mkdir completing && touch completing/lid.csv
    local shell
    for shell in bash zsh fish; do
        (cd completing && timeout 120 zsh "$source/tests/install/completions.zsh" $shell "$prefix/share")
    done
}

# The package holds what a staged installation does, but for Debian's own ways.
check_package() {
    DESTDIR=$work/staged "$installer" install /usr "$build"
    cpack --config "$build/CPackConfig.cmake" -B deb -D CPACK_DEBIAN_COMPRESSION_TYPE=gzip >/dev/null
    dpkg-deb --extract deb/*.deb unpacked
    diff <(files_in staged | grep -v installed-files) <(files_in unpacked | grep -vE 'lintian|changelog' |
        sed 's/\.gz$//; s|zsh/vendor-completions|zsh/site-functions|' | sort)
    grep -qx 'Exec=/usr/bin/hingewave' unpacked/usr/share/applications/hingewave.desktop
    grep -qx 'ExecStart=/usr/bin/hingewave run' unpacked/usr/lib/systemd/user/hingewave.service
    grep -qx 'prefix=/usr' unpacked/usr/lib/pkgconfig/hingewave.pc
    dpkg-deb --field deb/*.deb Depends | grep -q libcurl4
    DESTDIR=$work/staged "$installer" uninstall /usr
    same "$(files_in staged)" ''
}

check_use() {
    xvfb-run --auto-servernum --server-args='-screen 0 640x400x24' "$source/tests/install/use.sh"
}

check_removal() {
    # An update takes away what only the older version had, and nothing else.
    touch "$prefix/bin/"{older,foreign}
    echo "$prefix/bin/older" >>"$prefix/share/hingewave/installed-files"
    "$installer" install "$prefix" "$build"
    same "$(cd "$prefix/bin" && echo *)" 'foldspace foreign hingewave'
    "$installer" uninstall "$prefix"
    same "$(files_in "$prefix")" ./bin/foreign
    same "$(find "$prefix" -name '*hingewave*')" ''
    [ -s "$HOME/.local/share/foldspace/save.json" ]
}

"$installer" install "$prefix" "$build"
for part in files exports example manuals completions package use removal; do
    echo "-- $part"
    check_$part
done
echo "The installation works."
