/** How a repository installs and runs Lectern. Folders are paths from the repository's top, with forward slashes. */
export interface Project {
  branch: string;
  manager: keyof typeof MANAGERS;
  /** The folder with the lockfile. */
  installFolder: string;
  /** The folder with the `package.json`. */
  packageFolder: string;
  /** The site's folder, from `packageFolder`. */
  site: string;
}

// None of these commands downloads a missing `lectern` from a registry, where that name is somebody else's package.
export const MANAGERS = {
  npm: { lockfile: 'package-lock.json', install: 'npm ci', run: 'npm exec --offline --no --' },
  pnpm: {
    lockfile: 'pnpm-lock.yaml',
    install: 'corepack enable && pnpm install --frozen-lockfile',
    run: 'pnpm exec',
  },
  yarn: {
    lockfile: 'yarn.lock',
    install: 'corepack enable && yarn install --frozen-lockfile',
    run: 'yarn run',
  },
};

const quoted = (text: string) => JSON.stringify(text);
const expression = (source: string) => `\${{ ${source} }}`;

const inFolder = (folder: string) => (folder === '.' ? '' : `\n        working-directory: ${quoted(folder)}`);

/** The GitHub workflow that `lectern init --github` writes. Every value reaches a shell through a variable. */
export function workflow({ branch, manager, installFolder, packageFolder, site }: Project): string {
  const { install, run } = MANAGERS[manager];
  const setUp = `      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The comparison and the dates of last updates need the history.
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install${inFolder(installFolder)}
        run: ${install}`;

  return `# Shows what a pull request does to the docs, and publishes them on GitHub Pages.
# In the repository's Settings > Pages, set Source to "GitHub Actions".
name: Docs

on:
  pull_request:
  push:
    branches: [${quoted(branch.replace(/[*?+[\]!\\]/g, '\\$&'))}]
  workflow_dispatch:

permissions: {}

concurrency:
  group: docs-${expression('github.ref')}
  cancel-in-progress: ${expression("github.event_name == 'pull_request'")}

env:
  SITE: ${quoted(site === '.' ? site : `./${site}`)}

jobs:
  # This job runs the code of the pull request, so it may only read.
  diff:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
${setUp}
      # GitHub checks out the pull request merged into its base, so the first parent is that base.
      - name: Build and compare${inFolder(packageFolder)}
        run: >-
          ${run} lectern diff "$SITE" --against HEAD^1 --out "$RUNNER_TEMP/docs-diff"
          --report-url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID"
      - name: Show the summary
        id: summary
        if: ${expression('!cancelled()')}
        run: |
          if [ -f "$RUNNER_TEMP/docs-diff/summary.md" ]; then
            cat "$RUNNER_TEMP/docs-diff/summary.md" >> "$GITHUB_STEP_SUMMARY"
            echo 'exists=true' >> "$GITHUB_OUTPUT"
          fi
      - uses: actions/upload-artifact@v4
        if: ${expression("!cancelled() && steps.summary.outputs.exists == 'true'")}
        with:
          name: docs-diff
          path: ${expression('runner.temp')}/docs-diff
          overwrite: true
    outputs:
      has-summary: ${expression('steps.summary.outputs.exists')}

  # This job may write, so it runs no code from the repository. GitHub lets no fork's pull request write:
  # its summary is on the page of the run.
  comment:
    needs: diff
    if: >-
      !cancelled() && needs.diff.outputs.has-summary == 'true'
      && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: docs-diff
      - name: Post the summary, or update the last one
        env:
          GH_TOKEN: ${expression('github.token')}
          NUMBER: ${expression('github.event.pull_request.number')}
        run: |
          issues="repos/$GITHUB_REPOSITORY/issues"
          ids=$(gh api --paginate "$issues/$NUMBER/comments" \\
            --jq '.[] | select(.user.login == "github-actions[bot]" and (.body | startswith("<!-- lectern-diff -->"))) | .id')
          id=$(tail -n 1 <<< "$ids")
          if [ -n "$id" ]; then
            gh api --silent --method PATCH "$issues/comments/$id" --field body=@summary.md
          else
            gh api --silent --method POST "$issues/$NUMBER/comments" --field body=@summary.md
          fi

  build:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
${setUp}
      - uses: actions/configure-pages@v5
        id: pages
      - name: Build${inFolder(packageFolder)}
        env:
          # "/<repository>", or empty for a site with a domain of its own.
          BASE_PATH: ${expression('steps.pages.outputs.base_path')}
        run: ${run} lectern build "$SITE" --base "$BASE_PATH/" --out "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${expression('runner.temp')}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${expression('steps.deployment.outputs.page_url')}
    steps:
      - uses: actions/deploy-pages@v4
        id: deployment
`;
}
