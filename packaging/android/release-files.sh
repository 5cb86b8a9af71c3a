#!/usr/bin/env bash
# Usage: packaging/android/release-files.sh ADDRESS OUTPUT_FOLDER
# For the release of this version at the repository's ADDRESS: writes the file that Obtainium
# imports, and the wallpaper's recipe and store texts as F-Droid's data repository keeps them.
set -euo pipefail
address=$1 output=$2
here=$(dirname "$0")
version=$(cat "$here/../../VERSION")
code=$("$here/version-code.sh")
owner=${address%/*}

# app ID NAME FILE_STEM
app() {
    cat <<END
    {
      "id": "$1",
      "url": "$address",
      "author": "${owner##*/}",
      "name": "$2",
      "preferredApkIndex": 0,
      "additionalSettings": "{\"apkFilterRegEx\": \"^$3-[0-9.]+[.]apk$\", \"appName\": \"$2\"}"
    }
END
}

mkdir -p "$output/fdroid"
cat >"$output/obtainium.json" <<END
{
  "apps": [
$(app hingewave.wallpaper Hingewave hingewave),
$(app hingewave.foldspace Foldspace foldspace)
  ]
}
END

cp -R "$here/fdroid/." "$output/fdroid"
cp "$here/../../ports/android/hingewave/res/drawable-nodpi/emblem.png" \
    "$output/fdroid/hingewave.wallpaper/en-US/icon.png"
cat >"$output/fdroid/hingewave.wallpaper.yml" <<END
Categories:
  - Theming
License: MIT
SourceCode: $address
IssueTracker: $address/issues
Changelog: $address/blob/HEAD/CHANGELOG.md

AutoName: Hingewave

RepoType: git
Repo: $address.git

Builds:
  - versionName: $version
    versionCode: $code
    commit: v$version
    sudo:
      - apt-get update
      - apt-get install -y cmake ninja-build zip
    output: dist/hingewave-$version.apk
    prebuild: sdkmanager 'platforms;android-35' 'build-tools;35.0.0'
    build: packaging/android/build.sh --unsigned dist hingewave
    ndk: r27c

AutoUpdateMode: None
UpdateCheckMode: None
CurrentVersion: $version
CurrentVersionCode: $code
END
