# Pushing a tag such as v0.2.0 makes a draft release, with an archive for each system and the two installers.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"
  # The same as in dist-workspace.toml.
  DIST_VERSION: 0.34.0

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  archive:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15, target: x86_64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: cargo install --locked --debug cargo-dist --version "$DIST_VERSION"
      - name: Install the linker for old versions of glibc
        if: runner.os == 'Linux'
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install cargo-zigbuild==0.24.1 ziglang==0.17.1
          echo "$RUNNER_TEMP/zig/bin" >> "$GITHUB_PATH"
      - name: Build the archive
        run: |
          .ci/dist build --tag "$GITHUB_REF_NAME" --artifacts local --target "$TARGET" --output-format json > "$RUNNER_TEMP/manifest.json"
          cp "$RUNNER_TEMP/manifest.json" "target/distrib/$TARGET-dist-manifest.json"
      - name: Run it on CentOS 7
        if: runner.os == 'Linux'
        run: |
          tar -xzf "target/distrib/twistack-$TARGET.tar.gz" -C "$RUNNER_TEMP"
          solution=$(docker run --rm -v "$RUNNER_TEMP/twistack-$TARGET:/app" centos:7 /app/twistack solve "R U")
          test "$solution" = "U' R'"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          if-no-files-found: error
          path: |
            target/distrib/*.tar.gz*
            target/distrib/*.zip*
            target/distrib/*-dist-manifest.json

  release:
    needs: [test, archive]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo install --locked --debug cargo-dist --version "$DIST_VERSION"
      - uses: actions/download-artifact@v4
        with:
          path: target/distrib
          merge-multiple: true
      - name: Build the installers
        run: |
          .ci/dist build --tag "$GITHUB_REF_NAME" --artifacts global --output-format json > manifest.json
          jq --raw-output .announcement_github_body manifest.json > notes.md
          rm target/distrib/*-dist-manifest.json
      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file notes.md target/distrib/*
