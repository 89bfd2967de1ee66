name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  DO_NOT_TRACK: 1

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, because Ubuntu's chromium package is a snap.
    container:
      image: node:20-bookworm
      # Privileged, because Docker otherwise forbids the namespaces that bubblewrap makes.
      options: --init --privileged
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  # The README's install command, and the installed CLI on each system.
  cli:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install -g --install-links .
      - run: node scripts/try-cli.js

  # The tarballs and the git URL, on each npm.
  installs:
    strategy:
      fail-fast: false
      matrix:
        npm: [10, 11, 12]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install -g npm@${{ matrix.npm }}
      - run: npm run build -- --filter=gridwave
      - run: npm run pnpm -- --dir tests run test:system install
