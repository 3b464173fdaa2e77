import { readFileSync } from 'node:fs';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { globSync } from 'tinyglobby';
import { defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';
import { testLaunchOptions } from './scripts/browser.mjs';

// Node cannot load what some packages offer to bundlers under `module`.
const nodeConditions = defaultServerConditions.filter((condition) => condition !== 'module');

const UNIT_TESTS = [
  'packages/*/src/**/*.test.{ts,tsx}',
  'scripts/*.test.ts',
  'tests/{unit,site,visual}/**/*.test.ts',
];

/** A file that replaces modules or changes global state gets a process of its own. */
const CHANGES_GLOBALS = /\bvi\.|configureGlobal|process\.(chdir|env)/;
const isolatedTests = globSync(UNIT_TESTS, { cwd: import.meta.dirname }).filter((file) =>
  CHANGES_GLOBALS.test(readFileSync(new URL(file, import.meta.url), 'utf8')),
);

const nodeProject = (test) => ({
  ssr: { resolve: { conditions: ['lectern-source', ...nodeConditions] } },
  // Vitest empties every style sheet that is not listed in `css`.
  test: { testTimeout: 60_000, css: { include: /\?raw$/ }, ...test },
});

export default defineConfig({
  test: {
    projects: [
      // Loading the source anew for each file takes as long as all these tests do.
      nodeProject({ name: 'unit', include: UNIT_TESTS, exclude: isolatedTests, isolate: false }),
      nodeProject({ name: 'unit-isolated', include: isolatedTests }),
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
