import { fileURLToPath } from 'node:url';
import type { StorybookConfig } from '@storybook/react-vite';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defaultServerConditions, mergeConfig } from 'vite';
import { buildManagerFromSource } from '../packages/storybook/buildManager.js';
import { fitViewports } from './fitViewports.ts';
import { propDocsPlugin } from './props/propDocsPlugin.ts';

const repository = fileURLToPath(new URL('..', import.meta.url));
const inPreset = (path: string) =>
  fileURLToPath(new URL(`../packages/storybook/src/${path}`, import.meta.url));

const config: StorybookConfig & { managerEntries: (entries?: string[]) => Promise<string[]> } = {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.stories.tsx', '../stories/**/*.mdx'],
  addons: [
    '@storybook/addon-docs',
    '@storybook/addon-a11y',
    '@storybook/addon-vitest',
    inPreset('preset.ts'),
  ],
  // With the preset above, these are the three entries of @lectern/storybook, from source so that no build comes first.
  previewAnnotations: (entries = []) => [
    ...entries,
    `${repository}stories/catalog/annotations.ts`,
    inPreset('preview/annotations.ts'),
  ],
  managerEntries: async (entries = []) => [await buildManagerFromSource(), ...entries],
  staticDirs: [
    {
      from: '../packages/theme/node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
      to: '/inter.woff2',
    },
  ],
  managerHead: (head) =>
    `${head}<style>@font-face { font-family: 'Inter Variable'; font-weight: 100 900; src: url(inter.woff2) }${fitViewports}</style>`,
  // Stories that only test behaviour. The sidebar's filter shows them.
  tags: { mechanics: { defaultFilterSelection: 'exclude' } },
  typescript: { reactDocgen: false },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      plugins: [propDocsPlugin(repository), react(), vanillaExtractPlugin()],
      // vanilla-extract runs `.css.ts` files as server code.
      ssr: { resolve: { conditions: ['lectern-source', ...defaultServerConditions] } },
      // One style sheet, as in the package, so that rules keep their order.
      build: { cssCodeSplit: false },
      resolve: { conditions: ['lectern-source', ...defaultClientConditions] },
    }),
};

export default config;
