name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - run: cargo +stable test --locked
        env:
          SHIFTGRID_FULL_SWEEP: 1

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup update stable && rustup default stable
      # .ci/run tests a quick build. This is the page that is released; the build fails if it is too large.
      - run: web/build
      # The runner comes with Chrome and Firefox.
      - run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends poppler-utils python3-gi gir1.2-webkit2-4.1 xvfb
      - run: npm --prefix web test
      - uses: actions/upload-artifact@v7
        with:
          name: release-page
          path: web/dist/shiftgrid.html
      - name: Make the site
        run: |
          mkdir site
          cp web/dist/shiftgrid.html site/index.html
          cp web/dist/shiftgrid.html site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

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
      - uses: actions/checkout@v7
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
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.name }}
          path: dist/*

  publish:
    if: github.ref_type == 'tag'
    needs: [test, page, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
