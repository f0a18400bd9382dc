name: Test

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  readme:
    name: The README's two commands
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo xtask compare --open
      - run: cargo test --workspace
      - uses: actions/upload-artifact@v4
        with:
          name: report-${{ matrix.os }}
          path: reports/latest
          # The checksums are in a hidden file.
          include-hidden-files: true
