#!/usr/bin/env bash
# Usage: tests/install/clean-root.sh [fresh] [clone] [package] [test]
# Follows the docs as an ordinary user of a minimal Debian 12, with the commit at HEAD. Needs root.
#   fresh     forget the clone's root, which is otherwise kept so that only changes are built
#   clone     git clone, make demo, sudo make install, use it, uninstall; leaves a Debian package
#   package   lint that package, or the file $PACKAGE; install it in a new root, use it, remove it
#   test      make test in the clone
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
roots=${XDG_CACHE_HOME:-$HOME/.cache}/hingewave/clean-root

# as_root COMMAND runs it in $root. Its mounts and its processes end with it.
as_root() {
    # shellcheck disable=SC2016 # for the inner shell
    unshare --mount --pid --fork --kill-child sh -ec '
        mount --bind "$0" "$0"
        mount -t proc proc "$0/proc"
        mount --rbind /dev "$0/dev"
        mount --rbind /sys "$0/sys"
        mount --bind "$0/../downloads" "$0/var/cache/apt/archives"
        chroot "$0" "$@"' "$root" env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 \
        DEBIAN_FRONTEND=noninteractive ${http_proxy:+"http_proxy=$http_proxy"} sh -ec "$1" </dev/null
}

as_user() {
    as_root "runuser --login user --whitelist-environment=LANG,http_proxy --command '
        set -e; export HINGEWAVE_SUDO=yes; $1'"
}

make_base() {
    local mirror root=$roots/base
    # shellcheck disable=SC2016 # apt expands this field itself
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    rm -rf "$root"
    debootstrap --variant=minbase --include=sudo --cache-dir="$roots/downloads" bookworm "$root" \
        "${mirror:?apt lists no Debian mirror}" >/dev/null
    cp /etc/hosts "$root/etc"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/quick"
    printf 'Defaults env_keep += http_proxy\nuser ALL = NOPASSWD: ALL\n' >"$root/etc/sudoers.d/user"
    as_root 'useradd --create-home --shell /bin/bash user; apt-get update -qq'
    touch "$root/ready"
}

open_root() {
    root=$roots/$1
    [ -e "$roots/base/ready" ] || make_base
    if [ ! -e "$root" ]; then
        rm -rf "$root.new"
        cp -a "$roots/base" "$root.new"
        mv "$root.new" "$root"
    fi
}

update_clone() {
    open_root clone
    as_root 'apt-get install -y -qq --no-install-recommends git make >/dev/null'
    rm -rf "$root/srv/hingewave.git"
    git init --quiet --bare --initial-branch=main "$root/srv/hingewave.git"
    git push --quiet "$root/srv/hingewave.git" HEAD:refs/heads/main
    as_root 'chown -R user /srv/hingewave.git'
    as_user 'test -d hingewave || git clone --quiet file:///srv/hingewave.git
        cd hingewave; git fetch --quiet; git reset --hard origin/main'
}

# The X server stays outside, or its libraries would hide a dependency that we had not declared.
use_programs() {
    cp tests/install/use.sh "$root/srv"
    rm -rf "$root/home/user/.local/share/foldspace"
    xvfb-run --auto-servernum --server-args='-screen 0 640x400x24 -ac' \
        tests/install/clean-root.sh use "$root"
}

check_removal() {
    as_user "! command -v hingewave || exit; ! command -v foldspace || exit
        test -s .local/share/foldspace/save.json"
}

step_fresh() {
    rm -rf "$roots/clone"
}

step_clone() {
    update_clone
    as_user 'cd hingewave; rm -f hingewave-demo.png; make demo; test -s hingewave-demo.png'
    as_user 'cd hingewave; make; sudo make install'
    use_programs
    # shellcheck disable=SC2016 # for the user's shell
    as_user 'cc -o close hingewave/examples/close.c $(pkg-config --cflags --libs hingewave)
        ./close | grep ^2.00'
    as_user 'cd hingewave; sudo make uninstall; ! find /usr/local -type f | grep .'
    check_removal
    as_user 'cd hingewave; rm -rf dist; scripts/setup package; scripts/package linux'
}

step_package() {
    rm -rf "$roots/package"
    open_root package
    cp "${PACKAGE:-$(echo "$roots"/clone/home/user/hingewave/dist/*.deb)}" "$root/srv/hingewave.deb"
    lintian --allow-root --fail-on error,warning "$root/srv/hingewave.deb"
    as_root 'apt-get install -y -qq --no-install-recommends /srv/hingewave.deb >/dev/null'
    use_programs
    as_root 'apt-get purge -y -qq hingewave >/dev/null'
    check_removal
}

step_test() {
    update_clone
    as_user 'cd hingewave; make test'
}

if [ "${1:-}" = use ]; then
    root=$2
    as_user "DISPLAY=$DISPLAY /srv/use.sh"
    exit
fi
[ $# != 0 ] || set -- clone package test
for step in "$@"; do
    if ! declare -F "step_$step" >/dev/null || [ "$(id -u)" != 0 ]; then
        echo "Usage, as root: tests/install/clean-root.sh [fresh] [clone] [package] [test]" >&2
        exit 2
    fi
done
mkdir -p "$roots/downloads"
for step in "$@"; do
    echo "== $step (at $SECONDS s)"
    "step_$step"
done
echo "Passed in a clean root, in $SECONDS s: $*."
