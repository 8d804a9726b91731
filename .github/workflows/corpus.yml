# This costs money, and a model's answers vary, so it never runs on a pull request.
name: Corpus

on:
  schedule:
    - cron: "23 3 * * *"
  workflow_dispatch:
    inputs:
      model:
        description: The model to ask. Empty means brAIn's default.
        type: string
      max-entries:
        description: The most captures to ask about
        type: number
        default: 10
      max-tokens:
        description: Start no run that is expected to take the total past this
        type: number
        default: 200000

permissions:
  contents: read

concurrency:
  group: corpus

jobs:
  score:
    name: Both halves, or the free one without a key
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ">=3.14.2 <3.15"
      # A step of its own, so that nothing being installed sees the key.
      - name: Install
        run: scripts/corpus --help
      - name: Score
        env:
          BRAIN_REPLAY_TOKEN: ${{ secrets.BRAIN_REPLAY_TOKEN }}
          MODEL: ${{ inputs.model }}
          MAX_ENTRIES: ${{ inputs.max-entries }}
          MAX_TOKENS: ${{ inputs.max-tokens }}
        run: >-
          scripts/corpus --report corpus-report.json
          ${MODEL:+--model "$MODEL"}
          ${MAX_ENTRIES:+--max-entries "$MAX_ENTRIES"}
          ${MAX_TOKENS:+--max-tokens "$MAX_TOKENS"}
      - name: Upload the report
        if: always()
        uses: actions/upload-artifact@v5
        with:
          name: corpus-report
          path: corpus-report.json
