import { expect, test } from 'vitest';
import { Build } from '../builds/Build.ts';
import { collapseUnchanged } from './collapseUnchanged.ts';
import { signatureOf } from './edit.ts';
import { markChanges } from './markChanges.ts';
import { readContent } from './readContent.ts';
import { serialize } from './tree.ts';

const context = { build: new Build(undefined, '/'), from: '/index.html' };

function compare(before, after, moves?) {
  const { root } = readContent(after, context);
  const { edits, renamedAnchors } = markChanges(readContent(before, { ...context, moves }).root, root);
  const signs = { same: ['', ''], del: ['[-', '-]'], ins: ['{+', '+}'] };
  return {
    edits,
    renamedAnchors,
    lines: edits.flatMap(({ lines }) =>
      lines.map((parts) => parts.map(({ type, text }) => signs[type].join(text)).join('')),
    ),
    html: serialize(root.children, ({ url }) => url).replace(/ data-change-(stop|line)="\d*"/g, ''),
  };
}

const code = (text) => `<pre><code>${text}</code></pre>`;
const table = (...rows) =>
  `<table><tbody>${rows.map((cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`).join('')}</tbody></table>`;

test.each([
  [
    'a word',
    '<p>Deploy it on Monday, please.</p>',
    '<p>Deploy it on Friday, please.</p>',
    ['Deploy it on [-Monday-]{+Friday+}, please.'],
  ],
  [
    'a version number',
    '<p>It needs Node 20.19 here.</p>',
    '<p>It needs Node 22.1 here.</p>',
    ['It needs Node [-20.19-]{+22.1+} here.'],
  ],
  [
    'Japanese',
    '<p>私は東京に住んでいます。</p>',
    '<p>私は大阪に住んでいます。</p>',
    ['私は[-東京-]{+大阪+}に住んでいます。'],
  ],
  ['an emoji', '<p>Well done 👍🏽 team</p>', '<p>Well done 👍🏿 team</p>', ['Well done [-👍🏽-]{+👍🏿+} team']],
  ['a new paragraph', '<p>One</p><p>Three</p>', '<p>One</p><p>Two</p><p>Three</p>', ['{+Two+}']],
  ['a line of code', code('a\nlet size = 1\nb'), code('a\nlet size = 2\nb'), ['a', 'let size = [-1-]{+2+}']],
  ['indentation', code('if x:\n  go()'), code('if x:\n    go()'), ['if x:', '[-  -]{+    +}go()']],
  [
    'a checked box',
    '<li><input type="checkbox"> Pack</li>',
    '<li><input type="checkbox" checked> Pack</li>',
    ['[-[ ]-]{+[x]+} Pack'],
  ],
])('marks %s', (_, before, after, lines) => {
  expect(compare(before, after).lines).toEqual(lines);
});

test.each([
  ['generated ids and classes', '<p id="_R_1_" class="a1">Hi</p>', '<p id="_R_2_" class="b2">Hi</p>'],
  ['another wrapper', '<p>A</p><p>B</p>', '<div><div><p>A</p></div><p>B</p></div>'],
  ['line breaks in the source', '<p>One\ntwo</p>', '<p>One two</p>'],
  ['other highlighting', code('<span class="k">let</span> a'), code('let <span class="v">a</span>')],
  ['a trailing slash', '<a href="/a/#b">A</a>', '<a href="/a#b">A</a>'],
  [
    'previous and next',
    '<nav class="lectern-pagination x">A</nav>',
    '<nav class="lectern-pagination y">B</nav>',
  ],
  ['the last update', '<p class="lectern-last-updated">May</p>', '<p class="lectern-last-updated">June</p>'],
])('does not count %s', (_, before, after) => {
  expect(compare(before, after).edits).toEqual([]);
});

test('a link that followed a moved page is the same link, and any other new target is named', () => {
  const [before, after] = ['<p>See <a href="/old/">this</a>.</p>', '<p>See <a href="/new/">this</a>.</p>'];
  expect(compare(before, after, new Map([['/old/', '/new/']])).edits).toEqual([]);
  expect(compare(before, after).edits[0].notes).toEqual(['link to /old/ → link to /new/']);
});

test('marks stay inside a link and inside emphasis', () => {
  expect(
    compare(
      '<p>Read <a href="/a/">the <b>old</b> guide</a></p>',
      '<p>Read <a href="/a/">the <b>new</b> guide</a></p>',
    ).html,
  ).toBe(
    '<p>Read <a href="/a/">the <b><del data-change="del">old</del><ins data-change="ins">new</ins></b> guide</a></p>',
  );
});

test('a cell is compared with the one in its column, and a deleted row stays a row', () => {
  const { lines, html, edits } = compare(
    table(['Free plan', 'no', 'yes', 'no'], ['Retired', 'x', 'y', 'z']),
    table(['Free plan', 'yes', 'no', 'no']),
  );
  expect(lines).toEqual(['[-no-]{+yes+}', '[-yes-]{+no+}', '[-| Retired | x | y | z |-]']);
  expect(edits[0].where).toEqual(['Free plan']);
  expect(html).toContain('<tr data-change="del"><td>Retired</td>');
});

test('a renamed heading gives its new anchor, and a callout of another type says so', () => {
  const page = (id, type) =>
    `<h2 id="${id}">How to ${id}</h2><div role="note" data-type="${type}"><p>Mind the gap</p></div>`;
  const { renamedAnchors, edits } = compare(page('start', 'tip'), page('begin', 'danger'));
  expect([...renamedAnchors]).toEqual([['start', 'begin']]);
  expect(edits[1]).toMatchObject({ where: ['How to begin'], notes: ['tip callout → danger callout'] });
});

test('the same edit in two sentences has one signature', () => {
  const signature = (start, now) =>
    signatureOf(compare(`<p>${start} Acme today.</p>`, `<p>${start} ${now} today.</p>`).edits);
  expect(signature('Sign up for', 'Zenith')).toBe(signature('We all like', 'Zenith'));
  expect(signature('Sign up for', 'Zenith')).not.toBe(signature('Sign up for', 'Apex'));
});

test('text stays text, and scripts are left out', () => {
  const { html } = compare(
    '<p>Type a tag here</p>',
    '<p>Type a &lt;img src=x&gt; here</p><script>run()</script>',
  );
  expect(html).not.toMatch(/<img|<script/);
  expect(html).toContain('&lt;img src=x');
});

test('a table of 1,200 rows that all changed is still compared cell by cell', () => {
  const rows = (price) =>
    table(...Array.from({ length: 1200 }, (_, row) => [`Item ${row}`, `Shelf s${row}`, price]));
  const { lines } = compare(rows('old'), rows('new'));
  expect(lines).toHaveLength(1200);
  expect(new Set(lines)).toEqual(new Set(['[-old-]{+new+}']));
}, 60_000);

test('whatever the edit, the marked page has all the text of both sides', () => {
  let seed = 1;
  const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const some = (make) => Array.from({ length: pick([1, 2, 3]) }, make);
  const text = () =>
    some(() => pick(['red', 'green', '<b>blue</b>', '<a href="/a/">gold leaf</a>', '東京'])).join(' ');
  const block = (depth) =>
    pick([
      () => `<p>${text()}</p>`,
      () => `<h2>${text()}</h2>`,
      () => code(some(() => pick(['a b', 'a c', 'd'])).join('\n')),
      () => table(...some(() => some(text))),
      () =>
        `<ul>${some(() => `<li>${text()}${depth && pick([0, 1]) ? block(depth - 1) : ''}</li>`).join('')}</ul>`,
      () => `<div>${depth ? some(() => block(depth - 1)).join('') : text()}</div>`,
    ])();
  const letters = (nodes, without?) =>
    nodes
      .map((node) =>
        typeof node === 'string'
          ? node
          : (without && node.attrs['data-change'] === without) || 'data-change-note' in node.attrs
            ? ''
            : letters(node.children, without),
      )
      .join('')
      .replace(/\s/g, '');
  for (let run = 0; run < 200; run++) {
    const [before, after] = [0, 1].map(() => some(() => block(2)).join(''));
    const [old, now, oldCopy, nowCopy] = [before, after, before, after].map(
      (html) => readContent(html, context).root,
    );
    markChanges(old, now);
    expect(letters(now.children, 'del'), `${before}\n${after}`).toBe(letters(nowCopy.children));
    expect(letters(now.children, 'ins'), `${before}\n${after}`).toBe(letters(oldCopy.children));
  }
});

test('blocks that both sides have are not parsed, and the marked page is the same', () => {
  const page = (word, id) =>
    `<main><article><h1>Title</h1><div class="lectern-prose"><p id="_R_${id}_">One</p><h2 id="a">A</h2><p>Two</p><p>Some ${word} words</p>` +
    `<ul><li>Three</li></ul>${word === 'old' ? '<p>Gone</p>' : ''}<p>Four</p></div></article></main>`;
  const [before, after] = [page('old', 1), page('new', 2)];
  const short = collapseUnchanged(before, after);
  expect(short.after).not.toMatch(/One|Two|Three|Four/);

  const [old, now] = [short.before, short.after].map(
    (html) => readContent(html, { ...context, same: short.same }).root,
  );
  const whole = compare(before, after);
  expect(markChanges(old, now).edits).toEqual(whole.edits);
  expect(serialize(now.children, String).replace(/ data-(frame|change-stop)="\d*"/g, '')).toBe(whole.html);
});
