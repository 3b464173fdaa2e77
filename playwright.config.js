import { defineConfig } from '@playwright/test';
import { testLaunchOptions } from './scripts/browser.mjs';

export default defineConfig({
  reporter: 'list',
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  use: { launchOptions: testLaunchOptions, viewport: { width: 1440, height: 900 } },
  projects: [
    { name: 'e2e', testDir: 'tests/e2e' },
    { name: 'full', testDir: 'tests/full' },
    // Storybook's interface and each frame in it take seconds to start.
    {
      name: 'storybook',
      testDir: 'tests/storybook',
      timeout: 180_000,
      use: { viewport: { width: 1280, height: 800 } },
    },
  ],
});
