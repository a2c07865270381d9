name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      matrix:
        node: ["20.19", "24"]
    # As root on Debian, the test command installs Chromium and Redis itself.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --init --ipc=host
    steps:
      - uses: actions/checkout@v4
      - run: npm test
