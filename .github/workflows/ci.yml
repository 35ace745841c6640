name: ci

on:
  push:
    branches: [main]
  pull_request:
  merge_group:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      # The tests start a Docker engine and network namespaces of their own, so they run as root.
      - run: sudo git config --global --add safe.directory '*'
      - run: sudo env "PATH=$PATH:$(dirname "$MAMBA_EXE")" CI=true .ci/run
