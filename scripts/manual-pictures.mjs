// Takes the pictures in docs/. It needs `npm run build` first, and ImageMagick to make the files small.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { createJiti } from 'jiti';
import { launchOptions } from './browser.mjs';

const { config, createSite, lectern, REPOSITORY, serve } = await createJiti(import.meta.url).import(
  '../tests/support/site.ts',
);

/** Each part's name, its class and the place of its label, in the order of the table in docs/page-parts.md. */
const PARTS = [
  ['Announcement bar', 'announcement-bar', 'start'],
  ['Navbar', 'navbar', 'start'],
  ['Search and Ask AI', 'search-buttons', 'left'],
  ['Sidebar', 'sidebar', 'below'],
  ['Breadcrumbs', 'breadcrumbs', 'right'],
  ['Page header', 'page-header', 'end'],
  ['Table of contents', 'toc', 'below'],
  ['Code block', 'code-block', 'right'],
  ['Admonition', 'admonition', 'right'],
  ['Edit link and last update', 'page-meta', 'right'],
  ['Pagination', 'pagination', 'right'],
  ['Footer', 'footer', 'start'],
];

const SITE = {
  'lectern.config.ts': config({
    title: 'Acme Help',
    logo: { src: '/logo.svg' },
    variables: { product: 'Acme' },
    announcementBar: { id: 'v3', content: 'Version 3 is out.' },
    navbar: { items: [{ label: 'Guides', to: '/guides/writing/' }] },
    docs: { editUrl: 'https://git.acme.example/edit/main/', lastUpdate: true },
    footer: { copyright: '© Acme' },
  }),
  'docs/guides/writing.md': `---
title: Create an app
description: Go from an empty folder to a running app.
sidebar_position: 1
last_update: { date: 2025-03-18 }
---

## Run the command

\`\`\`sh title="Terminal"
acme create my-app
\`\`\`

## Choose a region

:::tip
Choose the region that is nearest to your users.
:::
`,
};

/** Runs in the page. Draws a box around each part, with its number and name. */
function label(parts) {
  const add = (css, text = '') =>
    Object.assign(document.body.appendChild(document.createElement('div')), {
      textContent: text,
      style: `position:absolute;z-index:9999;box-sizing:border-box;border-radius:8px;white-space:pre;${css}`,
    });
  document.documentElement.style.scrollbarGutter = 'auto';
  for (const [index, [name, className, place]] of parts.entries()) {
    const part = document.querySelector(`.lectern-${className}`).getBoundingClientRect();
    const gap = part.left < 8 ? -3 : 5;
    const [left, top] = [part.left - gap, part.top - gap];
    const [width, height] = [part.width + 2 * gap, part.height + 2 * gap];
    add(`inset:${top}px auto auto ${left}px;width:${width}px;height:${height}px;border:2px solid #d6246e`);
    const [x, y, shift] = {
      start: [width / 5, height / 2, '0 -50%'],
      end: [width - 12, height / 2, '-100% -50%'],
      left: [-4, height / 2, '-100% -50%'],
      right: [width + 4, height / 2, '0 -50%'],
      below: [width / 2, height + 4, '-50% 0'],
    }[place];
    const look =
      'padding:2px 10px;background:#d6246e;color:#fff;font-size:18px;line-height:24px;font-weight:600';
    add(`inset:${top + y}px auto auto ${left + x}px;translate:${shift};${look}`, `${index + 1}  ${name}`);
  }
}

const browser = await chromium.launch(launchOptions);

async function shoot(url, colorScheme, viewport, prepare) {
  const page = await browser.newPage({ colorScheme, viewport, deviceScaleFactor: 1.25 });
  await page.goto(url);
  await page.locator('html[data-hydrated]').waitFor();
  await page.evaluate(() => document.fonts.ready);
  await prepare?.(page);
  return page.screenshot({ animations: 'disabled' });
}

/** Writes a PNG with a palette, which is about a third of the size. Several shots go side by side. */
function save(name, ...shots) {
  const folder = createSite(Object.fromEntries(shots.map((shot, index) => [`${index}.png`, shot])));
  const files = shots.map((_, index) => `${index}.png`);
  const options = ['+append', '+dither', '-colors', '255', '-strip'];
  execFileSync('convert', [...files, ...options, `PNG8:${join(REPOSITORY, 'docs', name)}`], {
    cwd: folder.root,
  });
  folder.remove();
}

const site = createSite({});
const servers = [];
try {
  await lectern(['init', site.root]);
  site.write(SITE);
  // It warns that the other pages have no last update. If it fails, so does `preview`.
  await site.build();
  servers.push(await serve('preview', site.root), await serve('preview', join(REPOSITORY, 'packages/site')));
  const [starter, stratus] = servers;

  for (const mode of ['light', 'dark'])
    save(
      `page-parts-${mode}.png`,
      await shoot(`${starter.url}guides/writing/`, mode, { width: 1296, height: 960 }, (page) =>
        page.evaluate(label, PARTS),
      ),
    );

  const viewport = { width: 1440, height: 900 };
  save(
    'screenshot.png',
    await shoot(stratus.url, 'light', viewport),
    await shoot(`${stratus.url}api/apps/deployments/#createDeployment`, 'dark', viewport),
  );
} finally {
  for (const server of servers) server.stop();
  site.remove();
  await browser.close();
}
