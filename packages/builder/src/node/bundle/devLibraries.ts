// In `dev`, React, the theme and Lectern's client are bundled once and by themselves. An edit then bundles only the site's own code.
import { createRequire } from 'node:module';
import { basename, isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';
import { isInside } from '../files/paths.ts';
import type { Site } from '../model/site.ts';
import { contentOf } from './browserBundle.ts';
import { filesOf, SITE_TSCONFIG, type BundledFile } from './runBundler.ts';
import { clientPath } from './shellSource.ts';

const require = createRequire(import.meta.url);

/** These are CommonJS, so their names have to be listed. */
const REACT = ['react', 'react/jsx-runtime', 'react/jsx-dev-runtime', 'react-dom', 'react-dom/client'];
const DEVELOPMENT_NAMES: Record<string, string[]> = { react: ['act', 'captureOwnerStack'] };
const PREFIX = '\0library:';

export interface DevLibraries {
  /** By path below the output folder. */
  files: Map<string, string | Uint8Array>;
  /** Makes a bundle import the libraries from those files. */
  plugin: Plugin;
}

/** The theme's entries, since they share its contexts. `tokens` has none, and needs a package that a site may lack. */
const themeEntries = () =>
  Object.keys(require('@lectern/theme/package.json').exports)
    .filter((path) => !/\.\w+$/.test(path) && path !== './tokens')
    .map((path) => `@lectern/theme${path.slice(1)}`);

function reactSource(name: string): string {
  const names = new Set([...Object.keys(require(name)), ...(DEVELOPMENT_NAMES[name] ?? [])]);
  return `import all from '${name}';\nexport default all;\nexport const { ${[...names].join(', ')} } = all;`;
}

async function bundleLibraries(base: string, ownFiles: string[]): Promise<BundledFile[]> {
  const here = fileURLToPath(import.meta.url);
  const entries: Plugin = {
    name: 'lectern:library-entries',
    enforce: 'pre',
    resolveId: {
      filter: { id: [/^library:/, /^react(-dom)?(\/|$)/] },
      handler(id, _importer, { kind }) {
        return id.startsWith('library:') ? `\0${id}` : this.resolve(id, here, { kind });
      },
    },
    load: {
      filter: { id: new RegExp(`^${PREFIX}`) },
      async handler(id) {
        const name = id.slice(PREFIX.length);
        if (REACT.includes(name)) return reactSource(name);
        return `export * from ${JSON.stringify((await this.resolve(name, here))?.id)};`;
      },
    },
  };
  const names = [...REACT, 'react-router-dom', ...themeEntries(), ...ownFiles];
  const fileNames = 'assets/libraries/[name]-[hash].js';
  const result = await build({
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'silent',
    base,
    plugins: [entries],
    css: { postcss: {} },
    tsconfig: SITE_TSCONFIG,
    // React's development build has its warnings.
    define: { 'process.env.NODE_ENV': '"development"' },
    build: {
      write: false,
      minify: false,
      reportCompressedSize: false,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: Object.fromEntries(
          names.map((name) => [
            (isAbsolute(name) ? basename(name, '.js') : name).replace(/\W+/g, '-'),
            `library:${name}`,
          ]),
        ),
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: fileNames, chunkFileNames: fileNames },
      },
    },
  });
  return filesOf(result);
}

async function openLibraries(base: string, ownFiles: string[]): Promise<DevLibraries> {
  const output = await bundleLibraries(base, ownFiles);
  // A file that needs a style sheet is left to the site's bundle, which would load it.
  const chunks = output
    .filter((file) => file.type === 'chunk')
    .filter(({ isEntry, viteMetadata }) => isEntry && !viteMetadata?.importedCss.size);
  const byId = new Map(chunks.map((chunk) => [chunk.facadeModuleId, chunk]));
  const urls = new Set(chunks.map(({ fileName }) => base + fileName));
  return {
    files: new Map(output.map((file) => [file.fileName, contentOf(file)])),
    plugin: {
      name: 'lectern:libraries',
      enforce: 'pre',
      resolveId: {
        filter: { id: /^(react|@lectern\/theme|\/|\w:)/ },
        handler(id, _importer, { kind }) {
          const chunk = byId.get(PREFIX + id);
          // A browser has no `require`, so it gets a module that re-exports the library.
          if (chunk && kind === 'require-call') return PREFIX + id;
          const url = chunk ? base + chunk.fileName : id;
          return urls.has(url) ? { id: url, external: 'absolute', moduleSideEffects: false } : null;
        },
      },
      load: {
        filter: { id: new RegExp(`^${PREFIX}`) },
        handler(id) {
          const chunk = byId.get(id);
          return (
            chunk && `export { ${chunk.exports.join(', ')} } from ${JSON.stringify(base + chunk.fileName)};`
          );
        },
      },
    },
  };
}

const known = new Map<string, Promise<DevLibraries>>();

export function devLibraries({ locale: { base }, plugins: { searchProvider } }: Site): Promise<DevLibraries> {
  // Only Lectern's own search provider cannot change while the server runs.
  const provider = searchProvider && isInside(clientPath('..'), searchProvider) ? [searchProvider] : [];
  const ownFiles = [clientPath('start.js'), clientPath('dev.js'), ...provider];
  const key = JSON.stringify([base, ownFiles]);
  const libraries = known.get(key) ?? openLibraries(base, ownFiles);
  known.set(key, libraries);
  return libraries;
}
