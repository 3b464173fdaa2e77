import { expect, test } from 'vitest';
import { parseFileName } from './fileName.ts';

test.each([
  ['2025-03-18-hello.md', '2025/03/18/hello'],
  ['2025-03-18-hello/index.mdx', '2025/03/18/hello'],
  ['2025/03/18/hello.md', '2025/03/18/hello'],
  ['2025/03-18-hello.md', '2025/03/18/hello'],
  ['news/2025-03-18-v1.2.md', '2025/03/18/news/v1.2'],
])('%s has a date, and is served at %s', (path, slug) => {
  expect(parseFileName(path)).toMatchObject({ date: '2025-03-18', slug });
});

test('a name without a date is the slug', () => {
  expect(parseFileName('news/hello/index.md')).toEqual({ name: 'news/hello', slug: 'news/hello' });
});
