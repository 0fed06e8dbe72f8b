# Tests every change. A tag such as v0.2.0 also makes a release with the archives, and publishes the site.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default --target wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: ~/.cache/quadrille
      - run: scripts/test

  site:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/web build
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  archive:
    needs: site
    strategy:
      matrix:
        include:
          # A program for Linux needs a C library as new as the one that it was built with.
          - { kind: linux, system: ubuntu-22.04 }
          - { kind: server, system: ubuntu-22.04 }
          - { kind: windows, system: ubuntu-24.04 }
          - { kind: macos, system: macos-latest }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: dist
      - run: SITE=dist scripts/package ${{ matrix.kind }}
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.kind }}
          path: |
            target/packages/*.tar.gz
            target/packages/*.zip
          if-no-files-found: error

  release:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" quadrille-* --notes "CHANGELOG.md, in each archive, says what is new."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
