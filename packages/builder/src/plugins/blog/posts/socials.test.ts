import { expect, test } from 'vitest';
import { loadWith } from '../../../../../../tests/support/inProcess.ts';
import { blog } from '../index.ts';

test.each([
  ['en', {}, 'Email'],
  ['es', {}, 'Correo electrónico'],
  ['es', { email: 'Escríbenos' }, 'Escríbenos'],
])("in %s with the labels %j, an author's email link reads %s", async (lang, labels, label) => {
  const { pages } = await loadWith([blog({ labels })], {
    settings: { lang },
    files: {
      'blog/authors.yml': 'team: { name: Team, email: team@acme.example }',
      'blog/2025-01-01-news.md': '---\nauthors: team\n---\n# News',
    },
  });
  expect(JSON.stringify(pages.get('/blog/authors/team/').data)).toContain(
    JSON.stringify({ label, href: 'mailto:team@acme.example' }),
  );
});
