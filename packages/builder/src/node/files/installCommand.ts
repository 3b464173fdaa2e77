import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

const INSTALLERS = [
  ['pnpm-lock.yaml', 'pnpm add'],
  ['yarn.lock', 'yarn add'],
  ['bun.lock', 'bun add'],
  ['package-lock.json', 'npm install'],
] as const;

/** The package of an import. A path, a URL or an alias such as `~/x` has none. */
const PACKAGE_NAME = /^(@\w[\w.-]*\/)?\w[\w.-]*(?=\/|$)/;

/** The command that adds a package, for the package manager whose lockfile is nearest. */
export function installerFor(folder: string): string {
  const found = INSTALLERS.find(([lockfile]) => existsSync(join(folder, lockfile)));
  if (found) return found[1];
  return dirname(folder) === folder ? 'npm install' : installerFor(dirname(folder));
}

/** How to get the package that `file` imports, as a sentence. */
export function installAdvice(specifier: string, file: string): string | undefined {
  const name = PACKAGE_NAME.exec(specifier)?.[0];
  if (name === undefined || /^@(lectern|site)\//.test(name)) return undefined;
  return `Run "${installerFor(dirname(file))} ${name}" in the site's folder.`;
}
