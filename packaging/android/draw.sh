#!/usr/bin/env bash
# Makes the launcher icons and the built-in picture again after a change to their SVG files.
# Needs librsvg2-bin and imagemagick.
set -euo pipefail
cd "$(dirname "$0")/../.."
for app in hingewave foldspace; do
    folder=ports/android/$app/res/drawable-nodpi
    mkdir -p "$folder"
    # A launcher cuts its own shape from the middle two thirds, so the tile fills all, with no rim.
    sed -E -e 's/viewBox="[^"]*"/viewBox="-23 -23 110 110"/' -e '/stroke-opacity=".22"/d' \
        -e 's/<rect x="1" [^>]* fill/<rect x="-23" y="-23" width="110" height="110" fill/' \
        packaging/icons/$app.svg | rsvg-convert --width 432 --output "$folder/emblem.png"
done
rsvg-convert --width 2560 packaging/android/dunes.svg |
    convert - -strip -sampling-factor 1x1 -quality 95 ports/android/hingewave/assets/dunes.jpg
convert ports/android/hingewave/assets/dunes.jpg -resize 400 -quality 90 \
    ports/android/hingewave/res/drawable-nodpi/thumbnail.jpg
