import { readFileSync } from 'node:fs';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

const packages = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

const read = (path) => readFileSync(new URL(path, import.meta.url));

/** Ships the fonts as files beside their licences. Library mode would inline them in the CSS. */
const fonts = {
  name: 'lectern-fonts',
  generateBundle() {
    const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
    const families = new Set();
    const css = String(read('src/tokens/fonts.css')).replace(
      /@fontsource-variable\/([\w-]+)\/files\/([\w.-]+)/g,
      (path, family, file) => {
        families.add(family);
        emit(`fonts/${file}`, read(`node_modules/${path}`));
        return `./fonts/${file}`;
      },
    );
    emit('fonts.css', css);
    for (const family of families)
      emit(`fonts/${family}-LICENSE.txt`, read(`node_modules/@fontsource-variable/${family}/LICENSE`));
  },
};

/** Apart from the rest, so that only a site with hosted search loads it, and only with the dialog. */
const algoliaStyles = {
  name: 'lectern-algolia-styles',
  generateBundle() {
    this.emitFile({
      type: 'asset',
      fileName: 'algolia.css',
      source: read('src/features/algolia/algolia.css'),
    });
  },
};

export default defineConfig({
  plugins: [vanillaExtractPlugin({ identifiers: 'short' }), fonts, algoliaStyles],
  build: {
    lib: {
      entry: [
        'src/index.ts',
        'src/model/index.ts',
        'src/tokens/index.ts',
        'src/tokens/design.ts',
        'src/features/algolia/createAlgoliaSearch.tsx',
      ],
      formats: ['es'],
      cssFileName: 'styles',
    },
    cssCodeSplit: false,
    minify: false,
    rolldownOptions: {
      external: (id) => packages.some((name) => id === name || id.startsWith(`${name}/`)),
      output: {
        preserveModules: true,
        preserveModulesRoot: 'src',
        // A consumer's own vanilla-extract plugin would take a `.css.js` file for source.
        entryFileNames: ({ name }) => `${name.replace(/\.css$/, '.styles')}.js`,
      },
    },
  },
});
