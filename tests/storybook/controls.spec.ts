import { expect, openStory, preview, test } from '../support/storybook.ts';
import { indexOf, setControls, showStory } from '../support/storySweep.ts';

test.describe.configure({ mode: 'parallel' });

/** Runs in the preview. The rows of a story's Controls table, and those of its subcomponents. */
async function rowsOf(storyId) {
  const story = await window.__STORYBOOK_PREVIEW__.loadStory({ storyId });
  return Object.entries(story.argTypes)
    .filter(([, { table }]) => !table?.disable)
    .map(([name, { description, table, control, options }]) => ({
      name,
      description,
      type: table?.type?.summary,
      control: control?.disable ? undefined : control?.type,
      options,
      hasValue: story.initialArgs[name] !== undefined,
    }));
}

const inPreview = (page, ...args) => page.frame({ url: /iframe\.html/ }).evaluate(...args);
const componentStories = async (request) =>
  (await indexOf(request)).filter(({ type, tags }) => type === 'story' && tags.includes('autodocs'));

test('every row of every Controls table has a description, a plain type and a fitting control', async ({
  page,
  request,
}) => {
  await openStory(page, 'guide--colour');
  for (const { id } of await componentStories(request))
    for (const { name, description, type, control, hasValue } of await inPreview(page, rowsOf, id)) {
      const faults = [
        !description && 'no description',
        (!type || /^(union|ReactNode|signature|unknown)$/.test(type)) && `the type "${type}"`,
        control === 'object' && !hasValue && 'a "Set object" button',
        /color$/i.test(name) && control !== 'color' && 'no colour picker',
      ].filter(Boolean);
      if (faults.length > 0) expect.soft(faults, `${id}: ${name}`).toEqual([]);
    }
});

const valuesFor = ({ control, options }) =>
  ({
    text: ['', '<b> "Zürich" & مرحبا'],
    color: ['rgba(109, 40, 217, 0.5)'],
    number: [0, 7],
    boolean: [true, false],
    'inline-check': [options, []],
    object: [],
  })[control] ?? options;

test('no value that a control offers breaks a story', async ({ page, request }) => {
  test.setTimeout(15 * 60_000);
  await openStory(page, 'guide--colour');
  const tried = new Set();
  for (const { id, title } of await componentStories(request)) {
    const rows = (await inPreview(page, rowsOf, id)).filter(({ control }) => control);
    const untried = rows.filter(({ name, options }) => !tried.has(`${title} ${name} ${options}`));
    if (untried.length > 0) await showStory(page, id);
    for (const row of untried) {
      tried.add(`${title} ${row.name} ${row.options}`);
      for (const value of valuesFor(row)) {
        const fault =
          (await setControls(page, id, { [row.name]: value })) ??
          (await inPreview(page, () => document.body.innerText.match(/cannot show this value[^]*/)?.[0]));
        if (fault) expect.soft(fault, `${id}: ${row.name} = ${JSON.stringify(value)}`).toBeUndefined();
      }
    }
  }
  expect(tried.size).toBeGreaterThan(150);
});

async function openControls(page, id) {
  await openStory(page, id);
  await page.getByRole('tab', { name: /^Controls/ }).click();
}

test("a page's failure is chosen from samples", async ({ page }) => {
  await openControls(page, 'theme-layouts-page--doc');
  await expect(page.getByRole('button', { name: 'Set object' })).toHaveCount(0);
  await page.getByRole('radio', { name: 'Offline' }).check();
  await expect(preview(page).getByRole('alert')).toContainText('This page could not be loaded.');
});

test('a body is edited as text', async ({ page }) => {
  await openControls(page, 'theme-content-admonition--default');
  const body = page.getByRole('row', { name: /^children/ }).getByRole('textbox');
  await expect(body).toHaveValue(/^Set PORT in your environment variables/);
  await body.fill('Words of my own.');
  await expect(preview(page).getByRole('note')).toContainText('Words of my own.');
});

test('JSON that a component cannot show gets a message, and can be reset', async ({ page }) => {
  await openControls(page, 'theme-features-breadcrumbs--default');
  await page.getByRole('switch', { name: /Edit items as JSON/i }).click();
  const json = page.getByRole('row', { name: /^items/ }).getByRole('textbox');
  await json.fill('[null]');
  await json.blur();
  await expect(preview(page).getByRole('alert')).toContainText('Check what you entered for items.');
  await preview(page).getByRole('button', { name: 'Reset the controls' }).click();
  await expect(preview(page).getByRole('link', { name: 'Features' })).toBeVisible();
});
