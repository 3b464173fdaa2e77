import type { Passage } from '@lectern/theme/model';
import { expect, test } from 'vitest';
import { quoteDocs } from './quoteDocs.ts';

const PAGES: Record<string, string> = {
  '/about/index.md': '# About\n\nWhat it is.',
  '/steps/index.md': '# Steps\n\n1. See [below](#end), and not `](#end)`.\n\n```md\n[a](#end)\n```',
  '/spa/index.md': '<!doctype html><p>Home',
};

const passage = (href: string, share: number): Passage => ({
  href,
  title: href,
  text: 'Text.',
  excerpt: ['Text.'],
  coverage: { section: share, page: share, subject: share },
});

function quote(query: string, ...found: Passage[]) {
  const engine = { passages: async () => found, search: async () => ({ results: [], total: 0 }) };
  return quoteDocs(engine, async (path) => PAGES[path] ?? Promise.reject(new Error('Offline')), { query });
}

test('of two pages on the subject, a task gets the one with steps, and a fact the first', async () => {
  const found = [passage('/about/', 1), passage('/steps/', 1)];
  expect(await quote('How do I do it?', ...found)).toMatchObject({
    passages: [{ href: '/steps/' }],
    related: [{ href: '/about/' }],
  });
  expect((await quote('What is it?', ...found)).passages).toMatchObject([{ markdown: 'What it is.' }]);
});

test("a link to an anchor gets its page's path, except in code", async () => {
  const { passages } = await quote('How?', passage('/steps', 1));
  expect(passages[0]?.markdown).toBe(
    '1. See [below](/steps#end), and not `](#end)`.\n\n```md\n[a](#end)\n```',
  );
});

test('half of a question is a link and no answer, and less is neither', async () => {
  expect(await quote('How?', passage('/about/', 0.5), passage('/steps/', 0.2))).toMatchObject({
    passages: [],
    related: [{ href: '/about/' }],
  });
});

test.each(['/missing/', '/spa/'])('without its Markdown, %s is quoted as plain text', async (href) => {
  expect((await quote('How?', passage(href, 1))).passages).toEqual([passage(href, 1)]);
});
