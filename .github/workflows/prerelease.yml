name: Core's pre-release

# A beta comes out a week before its release, and changes almost daily until then.
on:
  schedule:
    - cron: "23 4 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    name: Integration and conformance tests
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ">=3.14.2 <3.15"
      - run: scripts/prerelease
