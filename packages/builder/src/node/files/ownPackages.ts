import { createRequire } from 'node:module';
import { defineConfig } from '../model/lecternConfig.ts';

const require = createRequire(import.meta.url);

function isInstalled(name: string): boolean {
  try {
    return Boolean(require.resolve(name));
  } catch {
    return false;
  }
}

/** What a config may import though the site has no node_modules: the `@lectern` packages installed beside the builder. */
export const ownPackages = new Proxy<Record<string, unknown>>(
  { '@lectern/builder': { defineConfig } },
  {
    has: (known, name: string) =>
      Object.hasOwn(known, name) || (name.startsWith('@lectern/') && isInstalled(name)),
    get: (known, name: string) => known[name] ?? require(name),
  },
);
