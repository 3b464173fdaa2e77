import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

const packages = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

const isDependency = (id) => packages.some((name) => id === name || id.startsWith(`${name}/`));

const SHEET = 'pages/overview.css';

/** Ships the style sheet as it is. Library mode would drop the import of it. */
const styleSheet = {
  name: 'lectern-style-sheet',
  enforce: 'pre',
  resolveId: (id) => (id === './overview.css' ? { id, external: true } : undefined),
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: SHEET, source: readFileSync(`src/${SHEET}`) });
  },
};

/** Storybook reads a story's name and place only from `export const`, and not from a list of exports. */
const storyExports = {
  name: 'lectern-story-exports',
  renderChunk(code, { fileName, exports }) {
    if (!fileName.endsWith('.stories.js')) return undefined;
    return code
      .replace(/^var (\w+) =/gm, (line, name) => (exports.includes(name) ? `export const ${name} =` : line))
      .replace(/^export \{.*\};$/m, 'export default meta;');
  },
};

export default defineConfig({
  plugins: [styleSheet, storyExports],
  build: {
    lib: {
      entry: [
        'src/index.ts',
        'src/preset.ts',
        'src/preview.ts',
        'src/stories/Brand.stories.tsx',
        'src/stories/Pages.stories.tsx',
      ],
      formats: ['es'],
    },
    minify: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      external: (id) => id.startsWith('node:') || isDependency(id),
      makeAbsoluteExternalsRelative: false,
      output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js' },
    },
  },
});
