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

/** Takes the blog's rules out of `styles.css` and into a sheet of their own, so that docs pages never load them. */
function blogStyles() {
  const sheets = new Map();
  return {
    name: 'lectern-blog-styles',
    enforce: 'pre',
    transform: {
      filter: { id: /src\/features\/blog\/.*\.vanilla\.css/ },
      handler(css, id) {
        sheets.set(id, css);
        return '';
      },
    },
    generateBundle(_options, bundle) {
      // Vite orders `styles.css` by each entry's imports in turn. The blog's would come first and change the cascade.
      bundle['features/blog/index.js'].isEntry = false;
      // Files load in no fixed order. No rule depends on the order, but every build should be the same.
      const rules = [...sheets.keys()].sort().map((id) => sheets.get(id));
      const source = [read('src/features/blog/blog.css'), ...rules].join('\n');
      this.emitFile({ type: 'asset', fileName: 'blog.css', source });
    },
  };
}

export default defineConfig({
  plugins: [vanillaExtractPlugin({ identifiers: 'short' }), fonts, algoliaStyles, blogStyles()],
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
