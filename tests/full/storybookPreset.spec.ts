import { join } from 'node:path';
import { test } from '@playwright/test';
import { PRESET, readManifest } from '../../scripts/packages.mjs';
import { packInto } from '../../scripts/tarballs.mjs';
import { field, panel, screen } from '../support/brandEditor.ts';
import { emptyRegistry, run } from '../support/npm.ts';
import { createSite } from '../support/site.ts';
import { expect, preview, serveStorybook } from '../support/storybook.ts';

const { devDependencies: versions } = readManifest(PRESET);
const TOOLS = ['storybook', '@storybook/react-vite', 'react', 'react-dom'].map(
  (name) => `${name}@${versions[name]}`,
);

const project = {
  'package.json': '{ "name": "acme-docs", "private": true, "type": "module" }',
  '.storybook/main.ts': `export default {
  framework: '@storybook/react-vite',
  stories: ['../src/*.stories.tsx'],
  addons: ['@lectern/storybook'],
  core: { disableTelemetry: true },
};`,
  '.storybook/preview.ts': `import { brandMenu, presetBrands } from '@lectern/storybook';
import theme from '../src/theme.tsx';
import acme from './acme.brand.json';

export default {
  globalTypes: { brand: brandMenu({ acme, ...presetBrands }) },
  initialGlobals: { brand: 'acme' },
  parameters: { lectern: theme },
};`,
  '.storybook/acme.brand.json': JSON.stringify({
    lecternBrand: 1,
    brand: { title: 'Acme', accent: '#b4480b', logo: { src: 'acme.svg' } },
    files: {
      'acme.svg': btoa(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 8l4-8 4 8z"/></svg>',
      ),
    },
  }),
  'src/theme.tsx': `export default { overrides: { Footer: () => <footer>Made by Acme</footer> } };`,
  'src/Plan.stories.tsx': `import { Button } from '@lectern/theme';
import { useBrand } from '@lectern/storybook';

const Plan = () => <Button variant="filled">Buy in {useBrand().colors.light.accent}</Button>;

export default { title: 'Plan', component: Plan };
export const Default = {};`,
};

test('from the tarballs, a team sees its own brand, overrides and components, and edits the brand', async ({
  page,
}) => {
  test.setTimeout(600_000);
  const registry = await emptyRegistry();
  const { root, remove } = createSite({ ...project, '.npmrc': registry.npmrc });
  let server;
  try {
    const packed = packInto(join(root, 'vendor'), [
      'packages/theme',
      'packages/api-reference',
      'packages/storybook',
    ]);
    await run(root, 'npm', 'install', '--ignore-scripts', ...TOOLS, ...packed.map(({ tarball }) => tarball));
    await run(root, 'npx', 'storybook', 'build', '--quiet', '--disable-telemetry');
    server = await serveStorybook(join(root, 'storybook-static'));

    await page.goto(`${server.url}?path=/story/brand--editor`);
    const home = screen(page, 'Home, light');
    await home.locator('h1').waitFor();
    await expect(home.locator('.lectern-navbar-brand')).toHaveText('Acme');
    await expect(home.locator('.lectern-navbar-brand img')).toBeVisible();
    await expect(home.getByText('Made by Acme')).toBeVisible();
    await panel(page).getByRole('combobox', { name: 'Text' }).selectOption('Lora');
    await field(page, 'Accent, light').fill('#7c3aed');
    await expect(home.locator('h1')).toHaveCSS('font-family', /^Lora/);

    await expect(page.getByRole('link', { name: 'All Pages' })).toBeVisible();
    await page.getByRole('button', { name: 'Plan' }).click();
    const buy = preview(page).getByRole('button', { name: 'Buy in #7c3aed' });
    await expect(buy).toHaveCSS('background-color', 'rgb(124, 58, 237)');
  } finally {
    await server?.stop();
    remove();
  }
});
