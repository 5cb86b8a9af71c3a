name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        goal:
          - test test-install
          - test-services
          - lint
          - sanitize test-threads
          - test-arm64 test-windows test-macos
          - test-web
          - test-android
          - package
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # The crash reports are tested in a network namespace of their own.
      options: --init --shm-size=1g --cap-add SYS_ADMIN
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: make ${{ matrix.goal }}
      - if: matrix.goal == 'package'
        uses: actions/upload-artifact@v4
        with:
          name: trial-packages
          retention-days: 7
          # The Mac apps made here cannot run, and the APKs have a key that is thrown away.
          path: |
            dist/*.deb
            dist/*.exe
            dist/hingewave-web.zip

  sources:
    uses: ./.github/workflows/sources.yml

  windows:
    needs: sources
    runs-on: windows-2022
    timeout-minutes: 45
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: pwsh
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: MINGW64
          pacboy: gcc:p cmake:p ninja:p pkgconf:p glslang:p spirv-cross:p
      - uses: actions/download-artifact@v4
        with:
          name: sources
          path: build/cache/hingewave/sources
      # The runner has no OpenGL, and the fakes of tests/windows are written for Wine's desktop.
      - run: |
          export XDG_CACHE_HOME=$PWD/build/cache
          scripts/build-libraries windows
          cmake --preset check -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF
          cmake --build build/check
          ctest --test-dir build/check --output-on-failure -E 'frames_on_gpu|system_game|^windows_'

  macos:
    needs: sources
    runs-on: macos-15
    timeout-minutes: 45
    env:
      XDG_CACHE_HOME: ${{ github.workspace }}/build/cache
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: sources
          path: build/cache/hingewave/sources
      - run: |
          scripts/setup build
          cmake --preset check -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF
          cmake --build build/check
          ctest --test-dir build/check --output-on-failure -R 'kernels|motion|^system$|ui_'
          build/check/bin/hingewave selftest
