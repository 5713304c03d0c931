name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable
      - run: cargo test
      - run: .ci/slow-tests
        shell: bash

  # One wheel for each system serves every version of Python, through the stable ABI.
  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --manifest-path crates/cuttle-py/Cargo.toml --out wheels
          manylinux: auto
          rust-toolchain: stable
      - name: Install the wheel, and play with it
        shell: bash
        run: |
          python -m pip install wheels/*.whl
          python -c 'import cuttle_rules as cr; print(cr.Arena("classic", pairs=10).run("greedy", "random").score)'
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: wheels
