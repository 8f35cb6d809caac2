name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - run: web/build && cp target/web/index.html beebtrack.html
      - uses: actions/upload-artifact@v6
        with:
          name: page
          path: beebtrack.html

  binary:
    strategy:
      matrix:
        include:
          # An old C library suits the most systems, and a container outlasts the runner that has one.
          - { os: ubuntu-latest, name: linux-x86_64, container: "rust:1-bookworm" }
          - { os: windows-latest, name: windows-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y libasound2
      - run: cargo build --locked --release
      - if: runner.os == 'Windows'
        run: 7z a beebtrack-${{ matrix.name }}.zip ./target/release/beebtrack.exe LICENSE
      - if: runner.os != 'Windows'
        run: tar -czf beebtrack-${{ matrix.name }}.tar.gz LICENSE -C target/release beebtrack
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: beebtrack-${{ matrix.name }}.*

  release:
    needs: [page, binary]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes "$NOTES" --generate-notes beebtrack*
        env:
          NOTES: The macOS program is not notarised. After unpacking it, run `xattr -d com.apple.quarantine beebtrack`.
          GH_TOKEN: ${{ github.token }}
