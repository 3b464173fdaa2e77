import { expect, test } from 'vitest';
import { contentHtml } from './contentHtml.ts';

const html = (...content) => contentHtml(content, 'https://a.example/blog/post/', 'https://a.example');
const link = (href) => ({ tag: 'a', props: { href }, children: ['x'] });

test('links and images get full URLs', () => {
  expect(
    html(link('/docs/'), link('#top'), link('//b.example'), { tag: 'Image', props: { src: '/a.png' } }),
  ).toBe(
    '<a href="https://a.example/docs/">x</a><a href="https://a.example/blog/post/#top">x</a><a href="//b.example">x</a><img src="https://a.example/a.png">',
  );
});

test('text that looks like markup stays text', () => {
  expect(html('<img src="/a.png">')).toBe('&lt;img src=&quot;/a.png&quot;&gt;');
});

test('components become plain HTML, and scripts are left out', () => {
  const tab = { tag: 'TabItem', props: { label: 'npm' }, children: ['Install.'] };
  const callout = { tag: 'Admonition', props: { type: 'tip' }, children: [{ tag: 'Tabs', children: [tab] }] };
  expect(html(callout, { tag: 'script', children: ['run()'] })).toBe(
    '<blockquote><p><strong>Tip</strong></p><p><strong>npm</strong></p>Install.</blockquote>',
  );
});

test('file trees, videos, captions and definitions keep what they say', () => {
  const file = { tag: 'FileTreeItem', props: { name: 'a.js' }, nodeProps: { comment: ['Start'] } };
  const tree = {
    tag: 'FileTree',
    children: [{ tag: 'FileTreeItem', props: { name: 'src/' }, children: [file] }],
  };
  expect(html(tree)).toBe('<ul><li><code>src/</code><ul><li><code>a.js</code> Start</li></ul></li></ul>');
  expect(html({ tag: 'Video', props: { src: '/a.mp4', title: 'Tour' } })).toBe(
    '<a href="https://a.example/a.mp4">Tour</a>',
  );
  expect(html({ tag: 'Figure', props: { caption: 'Plan' } })).toBe(
    '<figure><figcaption>Plan</figcaption></figure>',
  );
  expect(html({ tag: 'Term', props: { definition: 'A copy' }, children: ['replica'] })).toBe(
    'replica (A copy)',
  );
});
