import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';

export const BASELINES = 'tests/visual/baselines';
const RENDERER = `${BASELINES}/renderer.txt`;

/** A picture is named `<story id>.<light, dark or phone>`. */
export const storyOf = (name) => name.split('.')[0];

export const baselineFile = (name) => `${BASELINES}/${name}.webp`;

/** The committed pictures by name, and what rendered them. */
export function readBaselines(wanted) {
  if (!existsSync(RENDERER)) return { shots: new Map() };
  const names = readdirSync(BASELINES)
    .filter((file) => file.endsWith('.webp'))
    .map((file) => file.slice(0, -'.webp'.length))
    .filter((name) => wanted(storyOf(name)));
  return {
    renderer: readFileSync(RENDERER, 'utf8').trim(),
    shots: new Map(names.map((name) => [name, readFileSync(baselineFile(name))])),
  };
}

/** Rewrites only what changed, so that a commit shows which pictures did. */
export async function writeBaselines(renderer, changes) {
  mkdirSync(BASELINES, { recursive: true });
  await Promise.all(
    changes.map(({ name, after }) =>
      after ? sharp(after).webp({ lossless: true }).toFile(baselineFile(name)) : rmSync(baselineFile(name)),
    ),
  );
  writeFileSync(RENDERER, `${renderer}\n`);
}
