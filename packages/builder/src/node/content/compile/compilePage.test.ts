import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Labels } from '@lectern/theme/model';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openConfig } from '../../cli/openConfig.ts';
import { Linker } from '../../links/linker.ts';
import type { Problem } from '../../model/problem.ts';
import { loadSite } from '../../routes/loadSite.ts';
import { readSource } from '../readSource.ts';
import { compilePage } from './compilePage.ts';

/** Compiles the first of the files, which must have no problem and no broken anchor. */
async function compile(files: Record<string, string>, labels: Partial<Labels> = {}) {
  const root = mkdtempSync(join(tmpdir(), 'lectern-test-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  const flags = { root, out: join(root, 'dist') };
  const config = await openConfig(flags);
  const site = await loadSite({ config, flags, locale: config.locales[0] });
  Object.assign(site.labels, labels);
  const problems: Problem[] = [];
  const links = new Linker(site.targets, problems);
  const source = readSource(join(root, Object.keys(files)[0] ?? ''), site.variables);
  const page = await compilePage(source, { site, links, problems, categoryCards: () => '' });
  expect(problems).toEqual([]);
  expect(links.anchorLinks.filter(({ anchor }) => !page.anchors?.has(anchor))).toEqual([]);
  return {
    ...page,
    data: JSON.stringify(page.content).replaceAll('\\"', '"'),
    code: page.modules.map(({ code }) => code).join(),
    text: page.searchRecords?.map(({ text, code = '' }) => text + code).join(),
  };
}

/** The values of a prop, whether its element is still data or has become HTML. */
const valuesOf = (prop: string, data: string) =>
  [...data.matchAll(new RegExp(`[" ]${prop}(?:":|=)"([^"]*)"`, 'g'))].map(([, value = '']) => value);

function expectSoundAnchors(data: string) {
  const ids = valuesOf('id', data);
  expect(ids).toEqual([...new Set(ids)]);
  const targets = valuesOf('href', data).map((href) => decodeURIComponent(href.slice(1)));
  expect(new Set(targets)).toEqual(new Set(ids.filter((id) => id !== 'footnote-label')));
}

describe.each(['index.md', 'index.mdx'])('in %s', (name) => {
  test.each(['`require("./a")`', `'require("./a")'`, '`${1} require("./a")`', '{run:Object.values[0](1)}'])(
    'the JavaScript %s stays as typed',
    async (value) => {
      const { code } = await compile({ [name]: `export const s = ${value};\n\n{[s].join()}` });
      expect(code).toContain(value);
    },
  );

  test.each([
    ['<CodeBlock>{"a<br>b <!-- c -->"}</CodeBlock>', 'a<br>b <!-- c -->'],
    ['<CodeBlock>{`require("./a") :smile:`}</CodeBlock>', 'require("./a") :smile:'],
    ['<pre>on:list[0](e)</pre>', 'on:list[0](e)'],
    [`<Card title={'require("./a") <br>'} />`, 'require("./a") <br>'],
  ])('%s is shown as typed', async (source, text) => {
    expect((await compile({ [name]: source })).text).toBe(text);
  });

  test.each(['größe', '注', '100%', 'a%20b', 'a#b?'])(
    'the footnote [^%s] leads there and back',
    async (id) => {
      const { data, text } = await compile({ [name]: `Eins[^${id}], zwei[^${id}]\n\n[^${id}]: Notiz` });
      expect(text).toBe('Eins1, zwei1\nFootnotes\nNotiz');
      expectSoundAnchors(data);
    },
  );

  test('an opening h1 tag is the title', async () => {
    expect((await compile({ [name]: '<h1 align="center">Tools</h1>\n\nText' })).title?.text).toBe('Tools');
  });
});

describe('the footnotes of a page and its partials', () => {
  const page = (body: string) => `import Part from './_part.mdx';\n\n${body}`;

  test('are one list at the end, numbered in the order of the page', async () => {
    const { text, data } = await compile({
      'index.mdx': page('A[^1]\n\n<Part />\n\n:::tip[C[^c]]\nD\n:::\n\n[^c]: Third\n[^1]: First'),
      '_part.mdx': 'B[^1]\n\n[^1]: Second',
    });
    expect(text).toMatch(/^A1\nB2\nC3\nD\nFootnotes\nFirst\nSecond\nThird$/);
    expectSoundAnchors(data);
  });

  test('have a note once, with a link back to each use of its partial', async () => {
    const { text, data } = await compile({
      'index.mdx': page('<Part />\n\n<Part />'),
      '_part.mdx': 'B[^1]\n\n[^1]: Note',
    });
    expect(text).toBe('B1\nB1\nFootnotes\nNote');
    expect(valuesOf('aria-label', data)).toEqual(['Back to reference 1', 'Back to reference 1-2']);
    expectSoundAnchors(data);
  });

  test('keep the code in a note with the module of its partial', async () => {
    const { content, modules } = await compile({
      'index.mdx': page('A\n\n<Part />'),
      '_part.mdx': 'B[^1]\n\n[^1]: Is {1 + 1}',
    });
    const note = { tag: 'li', children: [{ module: modules[0]?.id, body: [{ tag: 'p' }] }] };
    expect(content.at(-1)).toMatchObject({ tag: 'section', children: [{}, { children: [note] }] });
  });

  test('take their words from the labels', async () => {
    const labels = { footnotes: 'Fußnoten', footnoteBack: 'Zurück zu {number}' };
    const { text, data } = await compile({ 'index.md': 'A[^a]\n\n[^a]: B[^b]\n[^b]: C' }, labels);
    expect(text).toBe('A1\nFußnoten\nB2\nC');
    expect(valuesOf('aria-label', data)).toEqual(['Zurück zu 1', 'Zurück zu 2']);
  });
});

test('a picture made of HTML is one image to search and to Markdown', async () => {
  const { text, markdown } = await compile({
    'index.mdx': 'Before\n\n<div role="img" aria-label="A leads to B">\n  <div>Box A</div>\n</div>',
  });
  expect(text).toBe('Before');
  expect(markdown).toBe('Before\n\nA leads to B');
});

test.each(['index.md', 'index.mdx'])('a paragraph of empty variables is left out of %s', async (name) => {
  const { data } = await compile({
    [name]: 'One {{unset}}\n\n{{unset}} {{unset}}\n\n&nbsp;\n\n{{unset}}{{set}}',
    'lectern.config.js': "export default { variables: { unset: '', set: 'Two' } };",
  });
  expect(data.match(/<p>|"tag":"p"/g)).toHaveLength(3);
});
