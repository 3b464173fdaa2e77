import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { defineConfig } from 'vite';
import { onDemandStyles } from './onDemandStyles.js';
import manifest from './package.json' with { type: 'json' };

// The devDependencies are bundled afterwards, by scripts/vendor/.
const packages = Object.keys({
  ...manifest.dependencies,
  ...manifest.peerDependencies,
  ...manifest.devDependencies,
});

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

/**
 * Takes the rules of a folder out of `styles.css` and into a sheet of their own, so that other pages never load them.
 * With `byPart`, each folder inside it gets a sheet too.
 */
function separateStyles(folder, { byPart = false } = {}) {
  const name = basename(folder);
  const sheets = new Map();
  return {
    name: `lectern-${name}-styles`,
    enforce: 'pre',
    transform: {
      filter: { id: new RegExp(`src/${folder}/.*\\.vanilla\\.css`) },
      handler(css, id) {
        sheets.set(id, css);
        return '';
      },
    },
    generateBundle(_options, bundle) {
      // Vite orders `styles.css` by each entry's imports in turn. This one's would come first and change the cascade.
      bundle[`${folder}/index.js`].isEntry = false;
      // Files load in no fixed order. No rule depends on the order, but every build should be the same.
      const ids = [...sheets.keys()].sort();
      const emit = (fileName, some) => {
        const source = [read(`src/${folder}/${name}.css`), ...some.map((id) => sheets.get(id))].join('\n');
        this.emitFile({ type: 'asset', fileName, source });
      };
      emit(`${name}.css`, ids);
      const partOf = (id) => id.split(`src/${folder}/`)[1].split('/')[0];
      for (const part of new Set(byPart ? ids.map(partOf) : []))
        emit(
          `${name}/${part}.css`,
          ids.filter((id) => partOf(id) === part),
        );
    },
  };
}

export default defineConfig({
  plugins: [
    vanillaExtractPlugin({ identifiers: 'short' }),
    fonts,
    algoliaStyles,
    onDemandStyles(),
    separateStyles('features/blog'),
    separateStyles('extras', { byPart: true }),
  ],
  build: {
    lib: {
      entry: [
        'src/index.ts',
        'src/model/index.ts',
        'src/languages/index.ts',
        'src/tokens/index.ts',
        'src/tokens/design.ts',
        'src/features/algolia/createAlgoliaSearch.tsx',
        'src/features/blog/index.ts',
        'src/features/blog/model/index.ts',
        'src/extras/index.ts',
      ],
      formats: ['es'],
      cssFileName: 'styles',
    },
    cssCodeSplit: false,
    minify: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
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
