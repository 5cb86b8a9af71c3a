# docs/releasing.md explains the secrets. The release is left as a draft.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: The tag is the version, and REPOSITORY names this repository
        run: |
          test "$GITHUB_REF_NAME" = "v$(cat VERSION)"
          test "$(cat REPOSITORY)" = "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"

  linux-and-windows:
    needs: check
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init --shm-size=1g
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - run: |
          scripts/setup package
          make test test-install test-windows all
          scripts/package linux
          scripts/package windows
      - uses: actions/upload-artifact@v4
        with:
          name: dist-linux-and-windows
          path: dist

  android:
    needs: check
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init --shm-size=1g
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: make test-android
      # Under another key, every user would have to uninstall first, and would lose the save.
      - env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          HINGEWAVE_ANDROID_PASSWORD: ${{ secrets.ANDROID_PASSWORD }}
        run: |
          : "${KEYSTORE:?set the secret ANDROID_KEYSTORE}"
          export HINGEWAVE_ANDROID_KEYSTORE="$RUNNER_TEMP/android.p12"
          echo "$KEYSTORE" | base64 --decode >"$HINGEWAVE_ANDROID_KEYSTORE"
          scripts/package android
      - uses: actions/upload-artifact@v4
        with:
          name: dist-android
          path: dist

  web:
    needs: check
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init --shm-size=1g
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: |
          make test-web
          scripts/package web
      - uses: actions/upload-artifact@v4
        with:
          name: dist-web
          path: dist

  clean-root:
    needs: check
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init --shm-size=1g --privileged # to mount
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # a shallow history cannot be pushed into the root
      - run: git config --global --add safe.directory "$PWD"
      - run: make test-clean-root STEPS="clone package"

  sources:
    needs: check
    uses: ./.github/workflows/sources.yml

  macos:
    needs: sources
    runs-on: macos-15
    timeout-minutes: 60
    env:
      XDG_CACHE_HOME: ${{ github.workspace }}/build/cache
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: sources
          path: build/cache/hingewave/sources
      - run: scripts/setup build
      # Under another identity, or none, every user would have to allow Screen Recording again.
      - name: Unlock the signing identity
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          : "${CERTIFICATE:?set the secret MACOS_CERTIFICATE}"
          keychain=$RUNNER_TEMP/signing.keychain-db
          key=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/identity.p12"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import "$RUNNER_TEMP/identity.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          rm "$RUNNER_TEMP/identity.p12"
          security set-key-partition-list -S apple-tool:,apple: -s -k "$key" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
          identity=$(security find-identity -p codesigning "$keychain" | grep -m 1 -oE '[0-9A-F]{40}')
          echo "HINGEWAVE_SIGNING_IDENTITY=$identity" >>"$GITHUB_ENV"
      - run: |
          packaging/macos/package.sh dist
          build/macos/Hingewave.app/Contents/MacOS/hingewave selftest
      - if: always()
        run: security delete-keychain "$RUNNER_TEMP/signing.keychain-db" || true
      - uses: actions/upload-artifact@v4
        with:
          name: dist-macos
          path: dist

  publish:
    needs: [linux-and-windows, android, web, clean-root, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: scripts/package sums
      - uses: actions/upload-artifact@v4
        with:
          name: manifests
          path: build/manifests
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
