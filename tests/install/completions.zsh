# Usage: zsh completions.zsh bash|zsh|fish SHARE_FOLDER
# Presses Tab in a real shell, in a folder that holds only lid.csv, and checks the line that results.
zmodload zsh/zpty
shell=$1
export SHARE=$2 TERM=dumb XDG_DATA_DIRS=$2

case $shell in
bash) start='bash --norc -i' setup='. /usr/share/bash-completion/bash_completion' ;;
zsh) start='zsh -fi' setup='fpath+=($SHARE/zsh/site-functions); autoload compinit; compinit -uD; bindkey -e' ;;
fish) start='fish -i' setup='set fish_autosuggestion_enabled 0' ;;
esac
zpty tested $start
trap 'zpty -d tested' EXIT
zpty -w tested $setup

# Ctrl+A goes to the start of the line, to have it printed in angle brackets instead of run.
expect() {
    zpty -n -w tested "$1"$'\t\x01'"printf '\\074%s\\076\\n' \"\$(echo "$'\x05'")\""$'\r'
    zpty -r tested said '*<(hingewave|foldspace)*>*'
    got=${${said##*<}%%>*}
    [[ $got == $2 ]] || { print -u2 "$shell completes '$1' to '$got', not '$2'"; exit 1 }
}

expect 'hingewave ren' 'hingewave render'
expect 'hingewave --no-t' 'hingewave --no-tray'
expect 'hingewave render --hinge l' 'hingewave render --hinge left'
expect 'hingewave render --hinge=t' 'hingewave render --hinge=top'
expect 'hingewave replay l' 'hingewave replay lid.csv'
expect 'hingewave replay --fps l' 'hingewave replay --fps l'
expect 'hingewave run --source trace:l' 'hingewave run --source trace:lid.csv'
expect 'foldspace --demo bl' 'foldspace --demo blackhole'
expect 'foldspace --import l' 'foldspace --import lid.csv'
