import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

/** The folders of the published packages, each after those that it needs. */
export const PACKAGES = ['packages/theme', 'packages/builder', 'packages/api-reference'];

/** Limits a pnpm command to them. */
export const IN_EACH_PACKAGE = PACKAGES.map((folder) => `--filter ./${folder}`).join(' ');

export const readManifest = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));

export function writeManifest(folder, manifest) {
  writeFileSync(`${folder}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Runs the workspace's own version of pnpm, which need not be installed. */
export const pnpm = (args, stdio = 'inherit') =>
  execSync(`npx -y ${readManifest('.').packageManager} ${args}`, { stdio });
