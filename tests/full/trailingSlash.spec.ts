import { expect, open, servedSite, test, title, watchForReload } from '../support/browser.ts';
import { config } from '../support/site.ts';

const site = servedSite({
  'lectern.config.ts': config({ trailingSlash: false, base: '/help/', url: 'https://docs.acme.example' }),
  'docs/index.md':
    '# Home\n\n[Deploy now](./deploy.md), [old form](pathname:///1.2/), [log in](pathname:///app/login)',
  'docs/deploy.md': '# Deploy\n\n## Rollbacks\n\nUndo a release.',
  'docs/1.2.md': '# Version 1.2',
});

const canonical = (page) => page.locator('link[rel=canonical]');

test('navigation in place and search keep to URLs with no slash', async ({ page }) => {
  await open(page, site.url);
  const expectNoReload = await watchForReload(page);
  await page.getByRole('link', { name: 'old form' }).click();
  await expect(title(page)).toHaveText('Version 1.2');
  await expect(page).toHaveURL(`${site.url}1.2`);
  await expect(canonical(page)).toHaveAttribute('href', 'https://docs.acme.example/help/1.2');

  await page.goBack();
  await expect(title(page)).toHaveText('Home');
  await page.getByRole('button', { name: /Search/ }).click();
  await page.getByRole('combobox').fill('rollbacks');
  await page.getByRole('option', { name: /Rollbacks/ }).click();
  await expect(page).toHaveURL(`${site.url}deploy#rollbacks`);
  await expectNoReload();
});

test('each form of the URL shows the page', async ({ page }) => {
  for (const path of ['deploy', 'deploy/', 'deploy.html']) {
    await open(page, site.url + path);
    await expect(page).toHaveURL(`${site.url}deploy`);
    await expect(canonical(page)).toHaveAttribute('href', 'https://docs.acme.example/help/deploy');
  }
});

test('a link to another app on the host is asked for as it was written', async ({ page }) => {
  await page.route('**/app/login', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<h1>Log in</h1>' }),
  );
  await page.route('**/app/login/index.json', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<html>' }),
  );
  await open(page, site.url);
  await page.getByRole('link', { name: 'log in' }).click();
  await expect(title(page)).toHaveText('Log in');
});
