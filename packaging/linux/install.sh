#!/usr/bin/env bash
# Usage: packaging/linux/install.sh install|uninstall PREFIX [BUILD_FOLDER]
# The list of files is installed with them, so uninstalling needs no build. DESTDIR is followed.
set -euo pipefail
umask 022

fail() {
    echo "make $action: $1" >&2
    exit 1
}

action=$1
[ "$(uname -s)" = Linux ] || fail "this is for Linux; docs/install.md covers the other systems"
prefix=$(realpath -ms -- "${2/#\~\//$HOME/}") build=${3:-build}
[ -z "${DESTDIR:-}" ] || DESTDIR=$(realpath -ms -- "$DESTDIR")
top=${DESTDIR:-}$prefix
list=$top/share/hingewave/installed-files

remove() {
    local file
    while IFS= read -r file; do
        file=${DESTDIR:-}$file
        rm -f -- "$file"
        # Folders with our name in their path, below the prefix, go once they are empty.
        while file=${file%/*} && [[ ${file#"$top"} == *hingewave* && -d $file ]]; do
            rmdir --ignore-fail-on-non-empty -- "$file"
        done
    done
}

[[ $prefix != *[\"\\\$\`%=\;]* ]] ||
    fail "$prefix: a menu entry cannot name a folder with any of \" \\ \$ \` % = ;"
[ "$action" = install ] || [ -e "$list" ] || fail "nothing is installed in $top; give its PREFIX"
{ mkdir -p "${list%/*}" 2>/dev/null && [ -w "${list%/*}" ]; } ||
    fail "$top: cannot write here; use sudo, or PREFIX=~/.local"

old=$(cat "$list" 2>/dev/null) || old=''
if [ "$action" = install ]; then
    cmake --install "$build" --prefix "$prefix" --strip >/dev/null
    { cat "$build/install_manifest.txt" && printf '\n%s\n' "${list#"${DESTDIR:-}"}"; } >"$list"
    rm -f "$build/install_manifest.txt" # after sudo, it would block the next one
    { grep -vxF -e '' -f "$list" <<<"$old" || true; } | remove # what only an older version had
    echo "Installed in $top."
else
    remove <<<"$old"
    echo "Removed from $top. Saves and settings stay."
fi
if [ -z "${DESTDIR:-}" ] && [ "$(id -u)" = 0 ]; then
    PATH=$PATH:/sbin ldconfig
fi
