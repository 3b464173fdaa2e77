import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { siteOf } from '../support/cli.ts';
import { baselineFile } from '../visual/baselines.mjs';
import { differenceOf, findChanges, findUnacceptedChanges, isSamePicture } from '../visual/compare.mjs';
import { writeReport } from '../visual/report.mjs';

/** A grey picture whose first `pixels` are lighter by `by`. */
function picture({ pixels = 0, by = 0, height = 20 } = {}) {
  const data = Buffer.alloc(20 * height * 3, 128).fill(128 + by, 0, pixels * 3);
  return sharp(data, { raw: { width: 20, height, channels: 3 } })
    .png()
    .toBuffer();
}

test.each([
  ['a few pixels that round differently', { pixels: 5, by: 1 }, true],
  ['one pixel of another colour', { pixels: 1, by: 3 }, false],
  ['an area one shade off', { pixels: 100, by: 1 }, false],
  ['another height', { height: 22 }, false],
])('%s', async (_name, change, isSame) => {
  const baseline = await sharp(await picture())
    .webp({ lossless: true })
    .toBuffer();
  expect(await isSamePicture(baseline, await picture(change))).toBe(isSame);
});

test('the difference marks changed pixels and added rows', async () => {
  const { picture: drawn } = await differenceOf(
    await picture(),
    await picture({ pixels: 3, by: 9, height: 21 }),
  );
  const green = await sharp(drawn).extractChannel('green').raw().toBuffer();
  expect(green.filter((value) => value === 0)).toHaveLength(3 + 20);
});

test('since a commit, only a change that came with its baseline is accepted', async () => {
  const [old, changed] = [await picture(), await picture({ pixels: 1, by: 50 })];
  const all = (names, shot) => names.map((name) => [name, shot]);
  const before = new Map(all(['same', 'changed', 'updated', 'stale', 'deleted'], old));
  const after = new Map([['same', old], ...all(['changed', 'updated', 'recorded', 'unrecorded'], changed)]);
  const baselines = new Set(['same', 'changed', 'updated', 'stale', 'recorded']);
  const touched = new Set(['updated', 'recorded', 'deleted'].map(baselineFile));

  const unaccepted = findUnacceptedChanges(await findChanges(before, after), baselines, touched);
  expect(unaccepted.map(({ kind, name }) => `${kind}: ${name}`)).toEqual([
    'changed: changed',
    'removed: stale',
    'new: unrecorded',
  ]);
});

test('the report has a card for each story, with the pictures that it has', async () => {
  const { root } = siteOf({});
  const [before, after] = [await picture(), await picture({ pixels: 1, by: 50 })];
  const changes = [
    { name: 'tabs--default.dark', before, after },
    { name: 'tabs--default.light', after },
  ];
  const html = readFileSync(await writeReport(changes, '2 screenshots', root), 'utf8');
  expect(html.match(/(?<=<h3>|<figcaption>)[^<]+/g)).toEqual([
    'tabs: default',
    'Before',
    'After',
    'Difference',
    'New',
  ]);
  expect(readdirSync(join(root, 'pictures'))).toHaveLength(3);
});
