# Uses the committed bundle as a project would, on the embedded device: two shards, then one verdict.
name: self-test

on:
  push:
    branches: [main]
  pull_request:
  merge_group:

permissions:
  contents: read

concurrency:
  group: self-test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  scenarios:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: npm ci
      - run: node samples/build.ts --out sample-app.apk
      - uses: ./
        with:
          apk: sample-app.apk
          scenarios: scenarios/sample-app
          device: embedded
          shard: ${{ matrix.shard }}/2

  verdict:
    needs: scenarios
    # A skipped job would count as a pass for a required check.
    if: always()
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # the pictures
      pull-requests: write # the comment
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./
        with:
          mode: merge
          needs-result: ${{ needs.scenarios.result }}
