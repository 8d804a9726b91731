name: Tests

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  tests:
    name: Linters, tests and the corpus's free half
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ">=3.14.2 <3.15"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install the database servers
        run: >-
          sudo apt-get update -qq &&
          sudo apt-get install -y -qq mariadb-{server,client}-core postgresql libmariadb-dev pkg-config
      - run: scripts/test --all
      - name: Keep what the browser tests left
        if: failure()
        uses: actions/upload-artifact@v5
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore
