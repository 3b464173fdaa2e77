import sharp from 'sharp';
import { baselineFile } from './baselines.mjs';
import { importFromDiff } from './shared.mjs';

const pixels = await importFromDiff('pixels/comparePictures.ts');

/** The baselines are WebP, which the command's own codec does not read. */
const codec = {
  async decode(picture) {
    const { data, info } = await sharp(picture).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    return { data, width: info.width, height: info.height };
  },
  encode: ({ data, width, height }) =>
    sharp(data, { raw: { width, height, channels: 4 } })
      .removeAlpha()
      .png()
      .toBuffer(),
};

export const isSamePicture = (before, after) => pixels.isSamePicture(codec, before, after);

export const differenceOf = (before, after) => pixels.differenceOf(codec, before, after);

/** What is new, changed or removed between two sets of pictures. */
export async function findChanges(expected, actual) {
  const changes = [];
  for (const name of [...new Set([...expected.keys(), ...actual.keys()])].sort()) {
    const [before, after] = [expected.get(name), actual.get(name)];
    if (before && after && (await isSamePicture(before, after))) continue;
    changes.push({ name, before, after, kind: !before ? 'new' : after ? 'changed' : 'removed' });
  }
  return changes;
}

/** Of the changes since a commit, those that came with no matching change of baseline. */
export function findUnacceptedChanges(changes, baselines, changedFiles) {
  return changes.filter(({ name, kind }) => {
    if (kind === 'changed') return !changedFiles.has(baselineFile(name));
    return baselines.has(name) === (kind === 'removed');
  });
}
