import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test as base, expect as baseExpect } from '@playwright/test';
import { preview as servePreview } from 'vite';

/** Any check may have to wait for a frame, and each frame starts Storybook anew. */
export const expect = baseExpect.configure({ timeout: 30_000 });

/** Serves a static Storybook, under a path as most hosts do. */
export async function serveStorybook(folder) {
  if (!existsSync(join(folder, 'iframe.html')))
    throw new Error(`There is no Storybook in ${folder}. Run "npm run build-storybook" first.`);
  const server = await servePreview({
    configFile: false,
    logLevel: 'silent',
    appType: 'mpa',
    base: '/workshop/',
    build: { outDir: resolve(folder) },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls.local[0], stop: () => server.close() };
}

/** Tests of the static Storybook in `storybook-static`, or in `LECTERN_STORYBOOK`. */
export const test = base.extend({
  storybook: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const server = await serveStorybook(process.env.LECTERN_STORYBOOK ?? 'storybook-static');
      await provide(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ storybook }, provide) => provide(storybook.url),
});

/** The frame in which Storybook shows a story or a Docs page. */
export const preview = (page) => page.frameLocator('#storybook-preview-iframe');

/** Opens a story or a Docs page in Storybook's own interface. `globals` is as in the address: `mode:dark;brand:paper`. */
export async function openStory(page, id, globals) {
  const kind = id.endsWith('--docs') ? 'docs' : 'story';
  await page.goto(`./?path=/${kind}/${id}${globals ? `&globals=${globals}` : ''}`);
  await preview(page).locator('body.sb-show-main').waitFor({ state: 'attached' });
}
