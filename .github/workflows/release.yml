name: Release

on:
  workflow_dispatch:
    inputs:
      version:
        description: The new version of all three packages, such as 1.2.3
        required: true
      publish:
        description: Publish it. Otherwise this is a dry run
        type: boolean
        default: false

permissions:
  contents: write

concurrency: release

jobs:
  release:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    env:
      DO_NOT_TRACK: 1
      VERSION: ${{ inputs.version }}
    steps:
      - uses: actions/checkout@v4
        with:
          # The tags tell which versions are taken.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          registry-url: https://registry.npmjs.org
      - run: npm run release -- "$VERSION"
      - run: npm test
      - run: npm run test:full
      - if: inputs.publish
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          npm run release -- "$VERSION" --publish
          git push --follow-tags
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
