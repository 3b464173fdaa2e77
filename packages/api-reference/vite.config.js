import { posix } from 'node:path';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

// The devDependencies are bundled afterwards, by scripts/vendor/.
const packages = Object.keys({
  ...manifest.dependencies,
  ...manifest.peerDependencies,
  ...manifest.devDependencies,
});

/** Library mode drops the imports of style sheets. With them, each sheet loads with its component and no sooner. */
const keepStyleImports = {
  name: 'lectern-style-imports',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const chunk of Object.values(bundle)) {
        for (const sheet of chunk.viteMetadata?.importedCss ?? [])
          chunk.code += `\nimport './${posix.relative(posix.dirname(chunk.fileName), sheet)}';\n`;
      }
    },
  },
};

export default defineConfig({
  plugins: [vanillaExtractPlugin({ identifiers: ({ hash }) => `api${hash}` }), keepStyleImports],
  build: {
    lib: { entry: ['src/index.ts', 'src/languages/index.ts', 'src/plugin/index.ts'], formats: ['es'] },
    cssCodeSplit: true,
    minify: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      external: (id) =>
        id.startsWith('node:') || packages.some((name) => id === name || id.startsWith(`${name}/`)),
      output: {
        preserveModules: true,
        preserveModulesRoot: 'src',
        // A consumer's own vanilla-extract plugin would take `.css.js` and `.vanilla.css` files for its own.
        entryFileNames: ({ name }) => `${name.replace(/\.css$/, '.styles')}.js`,
        assetFileNames: ({ names }) => names[0].replace(/\.css\.ts\.vanilla/, ''),
      },
    },
  },
});
