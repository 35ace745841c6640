# Builds the true image and runs the project's scenarios on the true emulator, which the tests cannot do without KVM.
name: emulator

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  # Google's archives and the runner's image change without a commit here.
  schedule:
    - cron: "17 3 * * 1"

permissions:
  contents: read

concurrency:
  group: emulator-${{ github.ref }}
  cancel-in-progress: true

jobs:
  scenarios:
    name: ${{ matrix.suite }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - suite: sample-app
            apk: sample-app.apk
          - suite: apidemos
            apk: node_modules/android-apidemos/apks/ApiDemos-debug.apk
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      - if: matrix.suite == 'sample-app'
        uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - if: matrix.suite == 'sample-app'
        run: node samples/build.ts --out sample-app.apk
      - uses: ./
        with:
          apk: ${{ matrix.apk }}
          scenarios: scenarios/${{ matrix.suite }}
          # The emulator has no baselines yet. Accept them from this run's artifact, then remove this line.
          fail-on: undecided,changed
