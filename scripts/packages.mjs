import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

/** The folders of the packages that a site installs, each after those that it needs. */
export const PACKAGES = ['packages/theme', 'packages/builder', 'packages/api-reference'];

/** The Storybook preset, which no site needs and the root package does not carry. */
export const PRESET = 'packages/storybook';

export const PUBLISHED = [...PACKAGES, PRESET];

/** Limits a pnpm command to some packages. */
export const inEach = (folders) => folders.map((folder) => `--filter ./${folder}`).join(' ');

export const readManifest = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));

export function writeManifest(folder, manifest) {
  writeFileSync(`${folder}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Runs the workspace's own version of pnpm, which need not be installed. */
export const pnpm = (args, stdio = 'inherit') =>
  execSync(`npx -y ${readManifest('.').packageManager} ${args}`, { stdio });
