// Reads the manual, so that tests can hold it to the product.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from './site.ts';

export const pageOf = (name) => readFileSync(join(REPOSITORY, 'docs', name), 'utf8');

const FENCE = /^( *)(`{3,})(.*)\n([^]*?)^\1\2$/gm;

/** The code blocks of a text that have a title, by that title. */
export const filesOf = (text) =>
  Object.fromEntries(
    [...text.matchAll(FENCE)].flatMap(([, , , info, code]) => {
      const title = /title="(.+?)"/.exec(info)?.[1];
      return title ? [[title, code]] : [];
    }),
  );

/** The text below a heading, with its subsections. */
export function sectionOf(name, heading) {
  const text = pageOf(name);
  // A comment in a code block can look like a heading.
  const prose = text.replace(FENCE, (block) => ' '.repeat(block.length));
  const headings = [...prose.matchAll(/^(#+) (.*)$/gm)];
  const start = headings.find(({ 2: title }) => title === heading);
  if (!start) throw new Error(`docs/${name} has no heading "${heading}".`);
  const end = headings.find(({ index, 1: level }) => index > start.index && level.length <= start[1].length);
  return text.slice(start.index, end?.index);
}

export const codeIn = (text) => [...text.matchAll(/`([^`\n]+)`/g)].map(([, code]) => code);

/** The rows, as lists of cells, of every table whose first column has this header. */
export const rowsOf = (text, header) =>
  (text.match(/(^\|.*\n)+/gm) ?? [])
    .map((table) => table.match(/.+/g).map((row) => row.slice(2, -2).split(' | ')))
    .filter(([[first]]) => first === header)
    .flatMap((rows) => rows.slice(2));

/** The lines of a text's `text` blocks, which quote what the command prints. */
export const messagesIn = (text) =>
  [...text.matchAll(FENCE)].flatMap(([, , , info, code]) => (info === 'text' ? code.match(/.+/g) : []));
