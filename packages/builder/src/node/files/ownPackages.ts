import { createRequire } from 'node:module';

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
  {},
  {
    has: (_target, name: string) => name.startsWith('@lectern/') && isInstalled(name),
    get: (_target, name: string) => require(name),
  },
);
