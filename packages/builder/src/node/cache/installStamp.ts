import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { contentHash } from '../files/hash.ts';

/** What npm, pnpm and Yarn write whenever they change a package. */
const INSTALL_RECORDS = [
  'node_modules/.package-lock.json',
  'node_modules/.modules.yaml',
  'node_modules/.yarn-state.yml',
  'node_modules/.yarn-integrity',
  '.pnp.cjs',
  'bun.lock',
];

const foldersAbove = (path: string): string[] =>
  dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];

/**
 * Changes when Node, Lectern or a package beside it does. A version number would not do: every commit of a git
 * install has the same one.
 */
export function installStamp(): string {
  const [own = '', theme = ''] = [import.meta.url, import.meta.resolve('@lectern/theme')].map((url) =>
    fileURLToPath(url),
  );
  const records = foldersAbove(own).flatMap((folder) => INSTALL_RECORDS.map((name) => join(folder, name)));
  const changes = [own, theme, ...records].map((file) => statSync(file, { throwIfNoEntry: false })?.ctimeMs);
  return contentHash(
    JSON.stringify([process.versions, Intl.Collator().resolvedOptions().locale, own, changes]),
  );
}
