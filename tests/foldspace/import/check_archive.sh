#!/usr/bin/env bash
# Usage: check_archive.sh PROGRAM_FOLDER TABLE.csv.gz
# Imports the archive's composite table of 25 April 2026: gzipped, again unpacked, and as
# spreadsheets save it.
set -euo pipefail
bin=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work
catalogue=$work/foldspace/catalogue.csv
gzip -dc "$2" >"$work/table.csv"

diff - <("$bin/foldspace" --import "$2") <<'END'
Read 6,273 planets, all of them new. The map has 6,229 imported planets in 4,669 systems.
Left out: 17 planets of systems that the game has already.
Left out: 27 planets with no distance or no place in the sky.
END
"$bin/check_universe" "$work/table.csv" "$catalogue"
cp "$catalogue" "$work/first.csv"
"$bin/foldspace" --import "$work/table.csv" | grep 'none of them new'
cmp "$catalogue" "$work/first.csv"

if head -c 500000 "$2" | "$bin/foldspace" --import - 2>"$work/error"; then exit 1; fi
grep 'the archive breaks off' "$work/error"
cmp "$catalogue" "$work/first.csv"

gives_the_same() {
    rm "$catalogue"
    "$bin/foldspace" --import - >/dev/null
    cmp "$catalogue" "$work/first.csv"
}
gzip -1 <"$work/table.csv" | gives_the_same
# Quoted and padded comments, a byte-order mark and CRLF.
sed -E 's/^#.*/"&",,,,/; 1s/^/\xEF\xBB\xBF/; s/$/\r/' "$work/table.csv" | gives_the_same
# Semicolons, and decimal commas in the cells that are numbers.
sed -E 's/[^,]*;[^,]*/"&"/g; s/,/;/g; s/(;-?[0-9]+)\.([0-9]+)(;|$)/\1,\2\3/g; s//\1,\2\3/g' \
    "$work/table.csv" | gives_the_same
# Tabs, and a header in capitals.
sed -E 's/,/\t/g; /^pl_name/s/.*/\U&/' "$work/table.csv" | gives_the_same
echo "The archive's table imports the same in every form."
