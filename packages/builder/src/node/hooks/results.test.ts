import { expect, test } from 'vitest';
import { checkedContent, checkedFiles, checkedPage, reportInto } from './results.ts';

const page = { title: 'A', content: [] };

test.each([
  [() => checkedContent([]), 'Its result is not valid: expected object, received array.'],
  [() => checkedContent({ pages: [{ route: '/a/' }] }), '"pages[0].load" in its result is not valid'],
  [() => checkedContent({ redirects: [{ from: '/a/' }] }), '"redirects[0].to" in its result'],
  [() => checkedContent({ styles: 'a.css' }), '"styles" in its result is not valid: expected array'],
  [() => checkedFiles({ '/a.json': {} }), 'expected text or a Uint8Array'],
  [() => checkedFiles({ '/feed/': '' }), 'expected the path of a file, not a folder'],
  [() => checkedPage({ content: [] }), '"title" in its result'],
  [() => checkedPage({ ...page, head: ['<meta>'] }), '"head[0]" in its result'],
  [() => checkedPage({ ...page, layout: { component: 'Guide' } }), 'no "module" that exports Guide'],
  [() => checkedPage({ ...page, module: 'a.js', layout: { component: 'a' } }), 'the name of a component'],
  [() => reportInto(() => [])('Wrong.'), 'The problem that it reports is not valid'],
])('%s is refused', (check, message) => expect(check).toThrow(message));

test('a result may be missing, and may have keys that Lectern does not know', () => {
  expect([checkedContent(undefined), checkedContent(null), checkedFiles(undefined)]).toEqual([{}, {}, []]);
  expect(checkedContent({ own: 1 })).toEqual({ own: 1 });
});
