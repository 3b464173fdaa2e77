import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { summaryOf } from './summary.ts';

const NOTHING = {
  siteTitle: 'Docs',
  against: 'main',
  notices: [],
  pageCount: 1,
  added: [],
  removed: [],
  moved: [],
  changed: [],
  lists: [],
  apis: [],
  site: [],
  lost: [],
  redirectsPlace: 'the config',
  brokenLinks: [],
};

/** A comparison with `text` in every place where a site's words can be. */
function everywhere(text, length = 1) {
  const many = (make) => Array.from({ length }, (_, index) => make(index));
  const edits = many(() => ({
    where: [text],
    isCode: false,
    notes: [text],
    lines: [[{ type: 'ins', text }]],
  }));
  const page = (index) => ({ route: `/${text}${index}/`, title: text, view: '', edits });
  const change = () => ({ isBreaking: true, names: [text], description: text, operations: many(() => text) });
  return {
    ...NOTHING,
    siteTitle: text,
    against: text,
    added: many(page),
    removed: many(page),
    moved: many((index) => ({ ...page(index), from: text })),
    changed: many((index) => [page(index)]),
    apis: [{ title: text, changes: many(change), pages: many(page) }],
    site: [{ title: text, rows: many(() => ({ type: 'ins', depth: 0, label: text, target: text })) }],
    lost: many((index) => ({ route: text, from: text + index, to: text })),
    brokenLinks: many(() => text),
  };
}

test('says so when nothing changed, after the mark that a workflow looks for', () => {
  expect(summaryOf(NOTHING)).toBe(
    '<!-- lectern-diff -->\n## What changed in Docs\n\nNothing changed since `main`.\n',
  );
});

test.each([
  '<img src=x onerror=alert(1)> </details> <!--',
  '``` <i>a</i>\n```\n<i>b</i> ` ``',
  'a | b\n--- | ---',
  '@octocat #12 GH-3 :tada: www.example.com https://example.com me@example.com',
  '[a](https://example.com) ![b](c) *d* _e_ ~~f~~ \\',
  '# Title',
  '1. one',
])('%j stays text', (text) => {
  const options = { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] };
  const html = micromark(summaryOf(everywhere(text)), options).replace('<!-- lectern-diff -->', '');
  const tags = new Set(html.match(/(?<=<)[^\s/>]+/g));
  expect([...tags].sort()).toEqual(['code', 'h2', 'h3', 'li', 'p', 'pre', 'strong', 'ul']);
  expect(html.replace(/<code.*?<\/code>/gs, '')).not.toMatch(/@\w|#\d|GH-\d|:\w+:/);
});

test('fits in a comment on GitHub however much changed, and still has every section', () => {
  const summary = summaryOf(everywhere('長い言葉 '.repeat(200), 60));
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(60_000);
  expect(summary).toContain('60 pages changed');
  expect(summary.match(/^### /gm)).toHaveLength(8);
  expect(summary).toMatch(/… and \d+ more/);
});
