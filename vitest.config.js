import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';
import { testLaunchOptions } from './scripts/browser.mjs';

// Node cannot load what some packages offer to bundlers under `module`.
const nodeConditions = defaultServerConditions.filter((condition) => condition !== 'module');

export default defineConfig({
  test: {
    projects: [
      {
        ssr: { resolve: { conditions: ['lectern-source', ...nodeConditions] } },
        test: {
          name: 'unit',
          include: [
            'packages/*/src/**/*.test.{ts,tsx}',
            'scripts/*.test.ts',
            'tests/unit/**/*.test.ts',
            'tests/cli/**/*.test.ts',
            'tests/site/*.test.ts',
            'tests/visual/*.test.ts',
          ],
          testTimeout: 60_000,
          // Vitest empties every style sheet that is not listed here.
          css: { include: /\?raw$/ },
        },
      },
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
