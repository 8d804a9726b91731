name: Validate

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  hassfest:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # The demo has a manifest too, which is not shipped.
          sparse-checkout: custom_components
      - uses: home-assistant/actions/hassfest@master

  hacs:
    name: HACS
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: hacs/action@main
        with:
          category: integration
          comment: false
