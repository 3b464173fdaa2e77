import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { differenceOf } from './compare.mjs';
import { importFromDiff } from './shared.mjs';

const FOLDER = 'visual-report';

export const clearReport = () => rmSync(FOLDER, { recursive: true, force: true });

/** Writes a folder that opens in any browser, with no server, and returns its page. */
export async function writeReport(changes, summary, folder = FOLDER) {
  const { pictureCard, PICTURES_INTRO } = await importFromDiff('report/pictureCard.ts');
  const { reportPage, section } = await importFromDiff('report/shell.ts');
  const stories = new Map();
  for (const { name, before, after } of changes) {
    const [id, view] = name.split('.');
    const difference = before && after && (await differenceOf(before, after));
    stories.set(id, [...(stories.get(id) ?? []), { name: view, before, after, difference }]);
  }
  mkdirSync(resolve(folder, 'pictures'), { recursive: true });
  const write = (path, content) => writeFileSync(resolve(folder, path), content);
  const cards = [...stories].map(([id, views]) => pictureCard(id, id.replace('--', ': '), views, write));
  const body = section('stories', 'Stories', `${summary}. ${PICTURES_INTRO}`, cards);
  write('index.html', reportPage({ site: 'Storybook', title: 'Visual changes', body }));
  return resolve(folder, 'index.html');
}
