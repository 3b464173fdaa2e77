import { createRequire } from 'node:module';
import { join } from 'node:path';
import { installerFor } from '../files/installCommand.ts';
import { messageOf, UsageError } from '../model/problem.ts';

export interface OptionalPackage {
  name: string;
  /** The site's folder. */
  root: string;
  /** What needs it, as the start of a sentence: `"lectern pdf"`. */
  neededBy: string;
  /** Other optional packages that it needs, so that one command installs all. */
  alongWith?: string[];
}

const ownRequire = createRequire(import.meta.url);

function installCommand({ name, root, alongWith = [] }: OptionalPackage): string {
  const { peerDependencies } = ownRequire('../../../package.json') as {
    peerDependencies: Record<string, string>;
  };
  const packages = [...alongWith, name].map((one) => {
    // No shell gives `@2` a meaning, as some do to `^`.
    const major = /^\^([1-9]\d*)\./.exec(peerDependencies[one] ?? '')?.[1];
    return major ? `${one}@${major}` : one;
  });
  const installer = installerFor(root);
  return `${installer} ${installer.includes('npm') ? '--save-dev' : '--dev'} ${packages.join(' ')}`;
}

function resolveWith(require: NodeJS.Require, name: string): string | undefined {
  try {
    return require.resolve(name);
  } catch {
    return undefined;
  }
}

/** Loads a package that only some sites install, from beside Lectern or from the site. A `UsageError` says how to get it. */
export function requireOptional<Exports>(wanted: OptionalPackage): Exports {
  const { name, root, neededBy } = wanted;
  const file = resolveWith(ownRequire, name) ?? resolveWith(createRequire(join(root, 'package.json')), name);
  if (!file)
    throw new UsageError(
      `${neededBy} needs the package ${name}, which is not installed. Run this in the site's folder:\n\n  ${installCommand(wanted)}`,
    );
  try {
    return ownRequire(file) as Exports;
  } catch (error) {
    throw new UsageError(
      `${neededBy} needs the package ${name}, which failed to load: ${messageOf(error).split('\n')[0]}\nInstall it again in the site's folder:\n\n  ${installCommand(wanted)}`,
    );
  }
}
