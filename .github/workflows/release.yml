# Builds everything that a release offers. For a tag, it then drafts the release; it publishes to no registry.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # So that a game needs no Visual C++ runtime beside it.
  CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static

jobs:
  native:
    name: Command and libraries for ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # Built in Debian 12, whose C library is older than the runners', the result runs on Ubuntu 22.04 too.
          - { system: linux-x86_64, runner: ubuntu-24.04, container: "rust:1-bookworm", targets: x86_64-unknown-linux-gnu }
          - { system: linux-aarch64, runner: ubuntu-24.04-arm, container: "rust:1-bookworm", targets: aarch64-unknown-linux-gnu }
          - { system: windows-x86_64, runner: windows-latest, targets: x86_64-pc-windows-msvc }
          - { system: macos-universal, runner: macos-latest, targets: aarch64-apple-darwin x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      SYSTEM: ${{ matrix.system }}
      TARGETS: ${{ matrix.targets }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - name: Check that seeds give the same dungeons here
        run: cargo test --locked -p delvegen --test catalogue
      - name: Build
        run: |
          for target in $TARGETS; do
            rustup target add "$target"
            cargo build --locked --release --target "$target" -p delvegen-cli -p delvegen-c
          done
      - name: Pack
        run: |
          folder=delvegen-$SYSTEM
          mkdir -p "$folder"/{bin,lib,include} dist
          case $SYSTEM in
            linux-*) files="bin/delvegen lib/libdelvegen_c.so lib/libdelvegen_c.a" ;;
            macos-*) files="bin/delvegen lib/libdelvegen_c.dylib lib/libdelvegen_c.a" ;;
            windows-*) files="bin/delvegen.exe lib/delvegen_c.dll lib/delvegen_c.dll.lib lib/delvegen_c.lib" ;;
          esac
          for file in $files; do
            case $SYSTEM in
              macos-*) lipo -create target/*-apple-darwin/release/"${file#*/}" -output "$folder/$file" ;;
              *) cp "target/$TARGETS/release/${file#*/}" "$folder/$file" ;;
            esac
          done
          cp bindings/c/include/delvegen.h "$folder/include"
          cp README.md LICENSE* "$folder"
          "$folder/bin/delvegen" generate bsp --seed 42
          tar -czf "dist/$folder.tar.gz" "$folder"
      - uses: actions/upload-artifact@v4
        with:
          name: release-native-${{ matrix.system }}
          path: dist

  unity:
    name: Unity package
    needs: native
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: release-native-*
          merge-multiple: true
      - run: |
          for archive in delvegen-*.tar.gz; do tar -xzf "$archive"; done
          bindings/unity/package.sh delvegen-linux-x86_64/lib/libdelvegen_c.so \
            delvegen-windows-x86_64/lib/delvegen_c.dll delvegen-macos-universal/lib/libdelvegen_c.dylib
      - uses: actions/upload-artifact@v4
        with:
          name: release-unity
          path: target/unity/*.tgz

  godot-library:
    name: Godot library on ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, container: "rust:1-bookworm" }
          - { runner: windows-latest }
          - { runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: bindings/godot/build.sh
      - name: Add Intel Macs
        if: runner.os == 'macOS'
        working-directory: bindings/godot
        run: |
          rustup target add x86_64-apple-darwin
          cargo build --release --target x86_64-apple-darwin
          lipo -create target/{,x86_64-apple-darwin/}release/libdelvegen_godot.dylib \
            -output project/addons/delvegen/bin/libdelvegen_godot.dylib
      - uses: actions/upload-artifact@v4
        with:
          name: godot-library-${{ matrix.runner }}
          path: bindings/godot/project/addons/delvegen/bin

  godot:
    name: Godot add-on
    needs: godot-library
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: godot-library-*
          merge-multiple: true
          path: bindings/godot/project/addons/delvegen/bin
      - working-directory: bindings/godot/project
        run: |
          cp "$GITHUB_WORKSPACE"/LICENSE* addons/delvegen
          zip -r "$GITHUB_WORKSPACE/delvegen-godot.zip" addons
      - uses: actions/upload-artifact@v4
        with:
          name: release-godot
          path: delvegen-godot.zip

  python:
    name: Python wheel for ${{ matrix.target }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
          - { runner: macos-latest, target: universal2-apple-darwin }
    runs-on: ${{ matrix.runner }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --locked --manifest-path bindings/python/Cargo.toml --out dist
      - name: Try the wheel
        run: |
          python -m pip install dist/*.whl
          python -c 'import delvegen; delvegen.Generator("bsp").generate(42).to_json()'
      - uses: actions/upload-artifact@v4
        with:
          name: release-python-${{ matrix.target }}
          path: dist

  npm:
    name: npm package
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci && npm pack
        working-directory: bindings/js
      - uses: actions/upload-artifact@v4
        with:
          name: release-npm
          path: bindings/js/*.tgz

  draft:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: [native, unity, godot, python, npm]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
      - run: |
          sums=$(sha256sum -- *)
          echo "$sums" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
