name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 75
    strategy:
      fail-fast: false
      matrix:
        node: ["20.19", "lts/*"]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      # .ci/run takes actionlint, JDKs and Windows's Node from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
  # The installed package, on the systems that .ci/run cannot reach.
  system:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: lts/*
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"
      - run: npm start
      - run: node tiltgrade.js check
      - run: npm run test:windows
