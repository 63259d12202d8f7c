name: CI

on:
  push:
    branches: [main]
  pull_request:
  # A release waits for it.
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          # The libraries' API is compared with that of the last release's commit.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install what needs root or is not packaged
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq nginx fonts-wqy-microhei
          # The runner comes with Firefox and geckodriver.
          sudo apt-get install -y -qq --no-install-recommends webkit2gtk-driver xvfb xauth
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - run: bash .ci/run
      - if: failure()
        uses: actions/upload-artifact@v5
        with:
          name: browser-failures
          path: web/test-results

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: cargo clippy --locked -- -D warnings
      # The solver has its own vector code for each kind of processor.
      - run: cargo test --locked --package tostadas-engine
