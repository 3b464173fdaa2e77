import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { git, resolveCommit } from './history.mjs';

// Not `--test`, which minifies differently and so would hide faults that a real site has.
const BUILD = 'pnpm exec storybook build --quiet --disable-telemetry';

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'lectern-visual-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function runQuietly(command, cwd) {
  try {
    execSync(command, { cwd, stdio: 'pipe', maxBuffer: Infinity });
  } catch ({ stdout, stderr }) {
    throw new Error(`${stdout}${stderr}\nFailed: ${command}`);
  }
}

/** Builds the static Storybook, and returns the folder. */
export function buildStorybook(project = '.') {
  console.log('Building Storybook');
  const out = scratchFolder();
  runQuietly(`${BUILD} --output-dir "${out}"`, project);
  return out;
}

/** The same for an earlier commit, with the dependencies it had. */
export function buildStorybookAt(name) {
  const commit = resolveCommit(name);
  console.log(`Installing commit ${commit}`);
  const project = scratchFolder();
  git('archive', '--output', join(project, 'source.tar'), commit);
  runQuietly('tar -xf source.tar && pnpm install --frozen-lockfile --prefer-offline', project);
  return buildStorybook(project);
}
