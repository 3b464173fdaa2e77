// Bundles the editor, which runs in Storybook's own interface. That has its own React, and no JSX runtime.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, defaultClientConditions } from 'vite';
import manifest from './package.json' with { type: 'json' };

const root = fileURLToPath(new URL('.', import.meta.url));

async function bundle(outDir, external) {
  await build({
    root,
    configFile: false,
    logLevel: 'warn',
    oxc: { jsx: { runtime: 'classic', development: false }, jsxInject: "import React from 'react'" },
    resolve: { conditions: ['lectern-source', ...defaultClientConditions] },
    build: {
      outDir,
      emptyOutDir: false,
      minify: false,
      lib: { entry: 'src/manager.tsx', formats: ['es'], fileName: () => 'manager.js' },
      rolldownOptions: {
        external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
        onwarn: (warning, warn) => warning.code !== 'MODULE_LEVEL_DIRECTIVE' && warn(warning),
        output: { codeSplitting: false },
      },
    },
  });
  return join(root, outDir, 'manager.js');
}

/** For this workspace's Storybook, which needs no package to be built first. It gives the bundle's path. */
export const buildManagerFromSource = () => bundle('node_modules/.cache/lectern', ['react', 'storybook']);

if (process.argv[1] === fileURLToPath(import.meta.url))
  await bundle('dist', Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }));
