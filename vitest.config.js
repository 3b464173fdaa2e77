import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';
import { testLaunchOptions } from './scripts/browser.mjs';

// Node cannot load what some packages offer to bundlers under `module`.
const nodeConditions = defaultServerConditions.filter((condition) => condition !== 'module');

const nodeProject = (test) => ({
  ssr: { resolve: { conditions: ['lectern-source', ...nodeConditions] } },
  // Vitest empties every style sheet that is not listed in `css`.
  test: { testTimeout: 60_000, css: { include: /\?raw$/ }, ...test },
});

export default defineConfig({
  test: {
    projects: [
      nodeProject({
        name: 'unit',
        include: [
          'packages/*/src/**/*.test.{ts,tsx}',
          'scripts/**/*.test.ts',
          'tests/{unit,site,visual}/**/*.test.ts',
        ],
      }),
      nodeProject({ name: 'cli', include: ['tests/cli/*.test.ts'] }),
      {
        plugins: [storybookTest({ configDir: '.storybook' })],
        test: {
          name: 'stories',
          // As in Storybook itself, stories share a page. Loading it anew costs more than most files' tests.
          isolate: false,
          testTimeout: 60_000,
          setupFiles: ['.storybook/cleanSlate.ts', '.storybook/axeInBothModes.ts'],
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions: testLaunchOptions }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
});
