import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { findFirefox } from '../../scripts/browser.mjs';
import { servedStratus } from '../support/browser.ts';

const site = servedStratus();

// Playwright drives only its own build of Firefox, so this one goes through Puppeteer.
test('navigation, colour mode, search and Try it work in Firefox', async () => {
  test.setTimeout(180_000);
  const browser = await launch({ browser: 'firefox', executablePath: findFirefox(), timeout: 90_000 });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.setViewport({ width: 1440, height: 900 });
    const textOf = (selector) =>
      expect.poll(() => page.evaluate((all) => document.querySelector(all)?.textContent, selector), {
        timeout: 30_000,
      });
    const root = (name) =>
      expect.poll(
        () => page.evaluate((attribute) => document.documentElement.getAttribute(attribute), name),
        { timeout: 30_000 },
      );
    const click = (selector) => page.locator(selector).click();

    await page.goto(`${site.url}features/domains/`);
    await root('data-hydrated').toBe('');
    await page.evaluate(() => (window.isSameDocument = true));
    await click('a[rel=next]');
    await textOf('h1').toBe('Cron jobs');

    await click('button[aria-label*="currently system"]');
    await click('button[aria-label*="currently light"]');
    await root('data-theme').toBe('dark');

    await click('button[aria-label="Search documentation"]');
    await textOf('[role=dialog] [role=combobox]').toBeDefined();
    await page.keyboard.type('create a deployment');
    await textOf('[role=option][aria-selected=true]').toMatch(/Create a deployment/);
    await page.keyboard.press('Enter');
    await textOf('h1').toBe('Deployments');

    await click('button::-p-text(Try it)');
    await click('dialog button::-p-text(Send)');
    await textOf('dialog [aria-label=Response]').toContain('200');
    expect([await page.evaluate(() => window.isSameDocument), errors]).toEqual([true, []]);
  } finally {
    await browser.close();
  }
});
