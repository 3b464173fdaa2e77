// The two icon libraries have 16,000 files, so the built package ships each as one data file. The libraries themselves
// are read only when this module runs from its source, as in tests and in the package's build.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, parse } from 'node:path';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

const require = createRequire(import.meta.url);

const LIBRARIES = {
  lucide: {
    fileOf: (name: string) => require.resolve(`lucide-react/icons/${name}`),
    draw: (file: string) => renderToStaticMarkup(createElement(require(file).default, { strokeWidth: 1.75 })),
  },
  brand: {
    fileOf: (slug: string) => require.resolve(`simple-icons/icons/${slug}.svg`),
    draw: (file: string) =>
      `<svg viewBox="0 0 24 24" fill="currentColor" aria-hidden="true">${/<path[^]*(?=<\/svg>)/.exec(readFileSync(file, 'utf8'))?.[0]}</svg>`,
  },
};

type IconSet = keyof typeof LIBRARIES;

/** Each line has an icon's name, a tab and its SVG. Searching that is faster than parsing five megabytes. */
const dataFile = (set: IconSet) => new URL(`${set}Icons.tsv`, import.meta.url);
const loaded: Partial<Record<IconSet, Buffer>> = {};
const dataOf = (set: IconSet) => (loaded[set] ??= readFileSync(dataFile(set)));

function fromData(set: IconSet, name: string): string | undefined {
  const data = dataOf(set);
  const key = `\n${name}\t`;
  const at = data.indexOf(key);
  return at < 0 ? undefined : data.toString('utf8', at + key.length, data.indexOf('\n', at + 1));
}

function fromLibrary(set: IconSet, name: string): string | undefined {
  try {
    return LIBRARIES[set].draw(LIBRARIES[set].fileOf(name));
  } catch {
    return undefined;
  }
}

const namesInData = (set: IconSet): string[] =>
  dataOf(set)
    .toString()
    .match(/^[^\t\n]+(?=\t)/gm) ?? [];

function namesInLibrary(set: IconSet): string[] {
  const { dir, ext } = parse(LIBRARIES[set].fileOf('x'));
  return readdirSync(dir)
    .flatMap((file) => (extname(file) === ext ? parse(file).name : []))
    .sort();
}

const isSource = extname(import.meta.url) === '.ts';

/** An icon's SVG, if the set has it. */
export const drawIcon = isSource ? fromLibrary : fromData;

export const iconNames = isSource ? namesInLibrary : namesInData;

/** Writes the data, when the package is built. */
export function saveIconSets(): void {
  for (const set of ['lucide', 'brand'] as const) {
    const lines = namesInLibrary(set).flatMap((name) => {
      const svg = fromLibrary(set, name);
      return svg ? `${name}\t${svg}` : [];
    });
    writeFileSync(dataFile(set), `\n${lines.join('\n')}\n`);
  }
}
