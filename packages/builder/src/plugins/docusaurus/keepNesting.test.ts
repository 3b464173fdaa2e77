import { expect, test } from 'vitest';
import { keepNesting } from './keepNesting.ts';

test.each([
  '<p>A <a href="/">link</a><br><img src="a.png"/></p><div><p>B</p></div>',
  '<table><tbody><tr><td><p>A</p></td></tr></tbody></table>',
  '<div><p>Raw HTML that leaves its tags open<p>B<ul><li>C</ul></div>',
  '<p><!-- <div> --><script>write("<div></div>")</script></p>',
  '<p><svg><path d="M0 0"/></svg></p><ul></ul>',
])('%s stays as it is, with no script', (body) => {
  expect(keepNesting(`<body>${body}</body>`)).toBe(`<body>${body}</body>`);
});

test('only the paragraph that holds a block is rewritten', () => {
  expect(keepNesting('<body><p>A</p><p class="b"><b><ul></ul></b></p></body>')).toMatch(
    /^<body><p>A<\/p><div data-lectern-tag="p" class="b"><b><ul><\/ul><\/b><\/div><script>.*<\/script><\/body>$/,
  );
});
