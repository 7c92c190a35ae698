name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-musl, name: linux-x86_64 }
          - { runner: macos-latest, target: aarch64-apple-darwin, name: macos-apple-silicon }
          - { runner: macos-latest, target: x86_64-apple-darwin, name: macos-intel }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, name: windows-x86_64 }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      FOLDER: shiftgrid-${{ matrix.name }}
      # A teacher's PC may not have the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable && rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - name: Gather the program, the manual and the licences
        run: |
          mkdir "$FOLDER"
          program=shiftgrid
          if [ "$RUNNER_OS" = Windows ]; then program=shiftgrid.exe; fi
          cp "target/$TARGET/release/$program" "$FOLDER"
          cp -r README.md LICENSE-* fonts/*-OFL.txt docs examples "$FOLDER"
      - name: Make a kit
        if: matrix.name != 'macos-intel'
        run: '"$FOLDER/shiftgrid" kit'
      - name: Pack
        run: |
          mkdir dist
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$FOLDER.zip" "$FOLDER"; else tar -czf "dist/$FOLDER.tar.gz" "$FOLDER"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/*

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
