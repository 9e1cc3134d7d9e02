name: Newest release

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  record:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: npm run build
      - run: pip install --editable tools/record
      # Each week has a seed of its own.
      - run: rungs-record record newest --seed "$GITHUB_RUN_NUMBER" --out cases.jsonl
      # It also runs where the engine raised something unknown, for the cases that were recorded.
      - run: rungs-record compare cases.jsonl
        if: ${{ !cancelled() }}
      - uses: actions/upload-artifact@v4
        if: ${{ failure() }}
        with:
          name: cases
          path: cases.*
