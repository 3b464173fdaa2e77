// Gives the packages one new version, and publishes them together. Without --publish it is a dry run.
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import semver from 'semver';
import { inEach, pnpm, PUBLISHED, readManifest, writeManifest } from './packages.mjs';

const VERSIONED = ['.', ...PUBLISHED];
const MANIFESTS = VERSIONED.map((folder) => `${folder}/package.json`);

const git = (...args) => execFileSync('git', args, { encoding: 'utf8' });

function release(version, { publish }) {
  if (!version || semver.valid(version) !== version)
    throw new Error('Name the new version in full, as in: npm run release -- 1.2.3');
  const current = readManifest('.').version;
  if (semver.lt(version, current)) throw new Error(`${version} is older than the current ${current}.`);
  if (git('status', '--porcelain')) throw new Error('There are uncommitted changes. Commit them first.');
  const tag = `v${version}`;
  if (git('tag', '--list', tag)) throw new Error(`${tag} has been released. Choose a later version.`);

  try {
    for (const folder of VERSIONED) writeManifest(folder, { ...readManifest(folder), version });
    // The builder's ready-made shell records the theme's version, so the build comes second.
    pnpm('exec node scripts/build-packages.mjs');
    // pnpm skips what the registry has, so the same command finishes a release that stopped half way.
    const channel = semver.prerelease(version) ? 'next' : 'latest';
    pnpm(
      `${inEach(PUBLISHED)} publish --no-git-checks --tag ${channel} ${publish ? '' : '--dry-run --force'}`,
    );
    if (!publish) return `That was a dry run of ${version}. Add --publish to release it.`;
    git('commit', '--allow-empty', '--message', `Release ${version}`, '--', ...MANIFESTS);
    git('tag', '--annotate', '--message', `Release ${version}`, tag);
    return `Published ${version}. Now run: git push --follow-tags`;
  } finally {
    git('checkout', '--', ...MANIFESTS);
  }
}

try {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { publish: { type: 'boolean' } },
  });
  console.log(release(positionals[0], values));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
