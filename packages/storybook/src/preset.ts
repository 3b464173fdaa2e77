import { createRequire } from 'node:module';
import { dirname, extname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fontLibrary, LIBRARY_FOLDER } from './brand/fontLibrary.ts';

const file = fileURLToPath(import.meta.url);
const { resolve } = createRequire(file);

/**
 * Adds the editor's view and the whole pages to a Storybook's own stories.
 * @internal
 */
export const stories = (others: unknown[] = [], { configDir }: { configDir: string }) => [
  ...others,
  {
    // Storybook's Vitest plugin cannot take an absolute path.
    directory: relative(configDir, join(dirname(file), 'stories')),
    files: extname(file) === '.ts' ? '*.stories.tsx' : '*.stories.js',
  },
];

/**
 * Publishes the fonts that the editor lists.
 * @internal
 */
export const staticDirs = (others: unknown[] = []) => [
  ...others,
  ...fontLibrary.flatMap(({ id, files, licence }) => {
    const folder = dirname(resolve(`@fontsource-variable/${id}/package.json`));
    return [
      ...files.map((name) => ({ from: join(folder, 'files', name), to: `/${LIBRARY_FOLDER}/${name}` })),
      { from: join(folder, 'LICENSE'), to: `/${LIBRARY_FOLDER}/${licence}` },
    ];
  }),
];
