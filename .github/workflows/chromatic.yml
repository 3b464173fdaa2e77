name: Chromatic

on: push

permissions:
  contents: read

concurrency:
  group: chromatic-${{ github.ref }}
  cancel-in-progress: true

jobs:
  # A job's condition cannot read secrets, so a small job looks first.
  token:
    runs-on: ubuntu-latest
    outputs:
      present: ${{ steps.look.outputs.present }}
    steps:
      - id: look
        env:
          PRESENT: ${{ secrets.CHROMATIC_PROJECT_TOKEN != '' }}
        run: echo "present=$PRESENT" >> "$GITHUB_OUTPUT"

  upload:
    needs: token
    if: needs.token.outputs.present == 'true'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # Chromatic finds its baseline, and what changed since, in the history.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run chromatic
        env:
          CHROMATIC_PROJECT_TOKEN: ${{ secrets.CHROMATIC_PROJECT_TOKEN }}
          DO_NOT_TRACK: 1
          DISABLE_ERROR_MONITORING: true
