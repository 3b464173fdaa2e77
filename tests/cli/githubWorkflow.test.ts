import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createSite, env, lectern, LECTERN } from '../support/site.ts';

const WORKFLOW = '.github/workflows/docs.yml';
const manifest = (source) => JSON.stringify({ name: 'acme', dependencies: { lectern: source } });
const INSTALLED = { 'package.json': manifest('github:acme/lectern'), 'package-lock.json': '{}' };

function repository(files) {
  const site = createSite(files);
  onTestFinished(site.remove);
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@acme.example'];
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: site.root, stdio: 'pipe' });
  git('init', '--initial-branch', 'trunk');
  const text = (path) => readFileSync(join(site.root, path), 'utf8');
  return {
    ...site,
    text,
    commit: () => (git('add', '--all'), git('commit', '--message', 'Edit')),
    init: (...args) => lectern(['init', '--github', ...args], site.root),
    workflow: () => load(text(WORKFLOW)),
  };
}

test('a new site gets the workflow, which no pull request can give a secret, a command or the right to write', async () => {
  const repo = repository(INSTALLED);
  const { stdout } = await repo.init();
  expect(stdout).toMatch(
    /lectern.config.ts[^]*\.github\/workflows\/docs.yml[^]*1\. In the config, set "url"/,
  );
  const { on, permissions, jobs } = repo.workflow();
  expect(on).toEqual({ pull_request: null, push: { branches: ['trunk'] }, workflow_dispatch: null });
  expect([permissions, jobs.diff.permissions]).toEqual([{}, { contents: 'read' }]);
  expect(repo.text(WORKFLOW)).not.toContain('secrets.');
  for (const { steps, permissions: own } of Object.values(jobs)) {
    expect(steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
    const checksOut = steps.some(({ uses }) => uses?.startsWith('actions/checkout'));
    expect(checksOut && Object.values(own).includes('write')).toBe(false);
  }
});

test('a site in a workspace gets only the workflow, at the top, and only once', async () => {
  const repo = repository({
    'pnpm-lock.yaml': '',
    'apps/web/package.json': manifest('file:../../vendor/lectern.tgz'),
    'apps/web/help/lectern.config.ts': 'export default {};',
  });
  const { stdout } = await repo.init('apps/web/help');
  expect(stdout).toMatch(
    /^Wrote\n {2}\.\.\/\.\.\/\.\.\/\.github\/workflows\/docs.yml\nTo see[^]*1\. In the config/,
  );
  const { env: variables, jobs } = repo.workflow();
  expect(variables.SITE).toBe('./help');
  expect(
    jobs.build.steps.flatMap((step) => (step.run ? [[step['working-directory'], step.run]] : [])),
  ).toEqual([
    [undefined, expect.stringContaining('pnpm install --frozen-lockfile')],
    ['apps/web', expect.stringMatching(/^pnpm exec lectern build/)],
  ]);
  expect(await repo.init('apps/web/help')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('exists'),
  });
});

test.each([
  [{ ...INSTALLED, 'package.json': manifest('git+file:///srv/lectern') }, 'which is only on this computer'],
  [{ ...INSTALLED, 'package.json': manifest('file:../lectern') }, 'which is only on this computer'],
  [{ 'package.json': INSTALLED['package.json'] }, 'The workflow needs a lockfile'],
  [{}, 'No package.json lists Lectern'],
])('an install that GitHub cannot repeat is pointed out: %j', async (files, message) => {
  expect((await repository(files).init()).stdout).toContain(message);
});

test('a folder whose name GitHub would run is refused before anything is written', async () => {
  const repo = repository(INSTALLED);
  expect((await repo.init('${{ github.token }}')).stderr).toContain('as code');
  expect(['.github', '${{ github.token }}'].filter((name) => existsSync(join(repo.root, name)))).toEqual([]);
});

describe.skipIf(process.platform === 'win32')("the workflow's shell steps", () => {
  const SITE = "my $docs's";

  async function prepared() {
    const repo = repository({
      ...INSTALLED,
      '.gitignore': 'node_modules\ntemp\n',
      [`${SITE}/docs/index.md`]: '# Home',
    });
    await repo.init(SITE);
    repo.commit();
    const temp = join(repo.root, 'temp');
    repo.write({
      'temp/gh':
        '#!/bin/sh\ncase "$*" in *--paginate*) printf "$COMMENTS";; *) echo "$*" > "$RUNNER_TEMP/sent";; esac\n',
    });
    chmodSync(join(temp, 'gh'), 0o755);
    mkdirSync(join(repo.root, 'node_modules/.bin'), { recursive: true });
    symlinkSync(LECTERN, join(repo.root, 'node_modules/.bin/lectern'));
    const { jobs, env: shared } = repo.workflow();
    const runner = {
      PATH: `${temp}:${env.PATH}`,
      RUNNER_TEMP: temp,
      GITHUB_SERVER_URL: 'https://github.example',
      GITHUB_REPOSITORY: 'acme/docs',
      GITHUB_RUN_ID: '5',
      GITHUB_STEP_SUMMARY: join(temp, 'step.md'),
      GITHUB_OUTPUT: join(temp, 'output'),
    };
    function run(job, name, own) {
      const { run: script } = jobs[job].steps.find((step) => step.name?.startsWith(name));
      const options = { cwd: repo.root, env: { ...env, ...shared, ...runner, ...own }, stdio: 'pipe' };
      execFileSync('bash', ['-e', '-c', script], options);
    }
    return { ...repo, run };
  }

  test.each(['/docs', ''])('build for the base path "%s"', async (BASE_PATH) => {
    const { run, text } = await prepared();
    run('build', 'Build', { BASE_PATH });
    expect(text('temp/site/index.html')).toContain(`src="${BASE_PATH}/logo.svg"`);
  });

  test('compare with the base, and post the summary or update the last one', async () => {
    const { run, text, write, commit } = await prepared();
    write({ [`${SITE}/docs/new.md`]: '# A new page' });
    commit();
    run('diff', 'Build and compare');
    run('diff', 'Show the summary');
    expect(text('temp/step.md')).toMatch(/^<!-- lectern-diff -->[^]*A new page/);
    expect(text('temp/step.md')).toContain('https://github.example/acme/docs/actions/runs/5');
    expect(text('temp/output')).toBe('exists=true\n');

    run('comment', 'Post', { NUMBER: '7', COMMENTS: '' });
    expect(text('temp/sent')).toContain('POST repos/acme/docs/issues/7/comments --field body=@summary.md');
    run('comment', 'Post', { NUMBER: '7', COMMENTS: '11\n12\n' });
    expect(text('temp/sent')).toContain('PATCH repos/acme/docs/issues/comments/12 --field body=@summary.md');
  });
});
