import { readFileSync } from 'node:fs';
import { expect, openStory, preview } from './storybook.ts';

/** The brand editor's panel. */
export const panel = (page) => page.locator('.lectern-brand-editor');

export const button = (page, name) => panel(page).getByRole('button', { name, exact: true });

export const field = (page, name) => panel(page).getByRole('textbox', { name, exact: true });

/** One of the whole pages beside the editor, by a title such as `Home, dark`. */
export const screen = (page, title) => preview(page).frameLocator(`iframe[title="${title}"]`);

export async function openEditor(page, globals) {
  await openStory(page, 'brand--editor', globals);
  await screen(page, 'Home, light').locator('h1').waitFor();
  await expect(panel(page)).toBeVisible();
}

export const fileOf = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

/** Presses a button that asks for files, and answers it. */
export async function chooseFiles(page, name, files) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).click();
  await (await chooser).setFiles(files);
}

/** Presses a button that downloads a file, and gives the file. */
export async function downloadWith(page, name) {
  const started = page.waitForEvent('download');
  await button(page, name).click();
  const download = await started;
  return fileOf(download.suggestedFilename(), readFileSync(await download.path()));
}

export const LOGO = fileOf(
  'plum.svg',
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="19" r="12" fill="#7c3aed"/><path d="M16 8c0-5 4-7 9-7 0 5-4 7-9 7z" fill="#34b27b"/></svg>',
);
