import sharp from 'sharp';
import { baselineFile } from './baselines.mjs';

/** How far a channel may drift, out of 255, through rounding at a curved edge. */
const ROUNDING = 2;
/** More drifting pixels than this are no accident: a colour has changed a little. */
const MAX_DRIFTING = 40;

const decode = (picture) => sharp(picture).removeAlpha().raw().toBuffer({ resolveWithObject: true });

function distance(first, second, at) {
  return Math.max(
    Math.abs(first[at] - second[at]),
    Math.abs(first[at + 1] - second[at + 1]),
    Math.abs(first[at + 2] - second[at + 2]),
  );
}

export async function isSamePicture(before, after) {
  if (before.equals(after)) return true;
  const [a, b] = await Promise.all([decode(before), decode(after)]);
  if (a.info.width !== b.info.width || a.info.height !== b.info.height) return false;
  if (a.data.equals(b.data)) return true;
  let drifting = 0;
  for (let at = 0; at < a.data.length; at += 3) {
    const apart = distance(a.data, b.data, at);
    if (apart > ROUNDING || (apart > 0 && ++drifting > MAX_DRIFTING)) return false;
  }
  return true;
}

/** The later picture, washed out, with every pixel that differs in magenta. */
export async function drawDifference(before, after) {
  const sizes = await Promise.all([before, after].map((picture) => sharp(picture).metadata()));
  const width = Math.max(...sizes.map((size) => size.width));
  const height = Math.max(...sizes.map((size) => size.height));
  const [a, b] = await Promise.all(
    [before, after].map((picture, index) =>
      sharp(picture)
        .removeAlpha()
        .extend({
          right: width - sizes[index].width,
          bottom: height - sizes[index].height,
          background: '#f0f',
        })
        .raw()
        .toBuffer(),
    ),
  );
  for (let at = 0; at < b.length; at += 3) {
    if (distance(a, b, at) > 0) b.set([230, 0, 160], at);
    else b.fill(204 + b[at + 1] / 5, at, at + 3);
  }
  return sharp(b, { raw: { width, height, channels: 3 } })
    .png()
    .toBuffer();
}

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
