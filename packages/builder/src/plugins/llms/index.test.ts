import { expect, test } from 'vitest';
import { loadWith } from '../../../../../tests/support/inProcess.ts';
import { llms } from './index.ts';

const filesOf = async (files: object, settings = {}) =>
  (await loadWith([llms()], { files, settings })).files();

test('the listed pages are grouped by section in reading order, with full URLs', async () => {
  const files = await filesOf(
    {
      'docs/guides/b.md': '---\nsidebar_position: 1\ndescription: "Two\\nlines"\n---\n# B [x]\n\nText of B.',
      'docs/guides/a (old).md': '# A',
      'docs/hidden.md': '---\nunlisted: true\n---\n# Hidden',
    },
    { title: 'Acme', description: 'All the help.', url: 'https://acme.example', base: '/help/' },
  );
  expect(files['/llms.txt'].split('\n').filter(Boolean)).toEqual([
    '# Acme',
    '> All the help.',
    '## Docs',
    '- [Home](https://acme.example/help/index.md)',
    '## guides',
    '- [B \\[x\\]](https://acme.example/help/guides/b/index.md): Two lines',
    '- [A](https://acme.example/help/guides/a%20%28old%29/index.md)',
  ]);
  expect(files['/llms-full.txt']).toMatch(
    /Source: https:\/\/acme.example\/help\/guides\/b\/\n\n# B[^]*Text of B\./,
  );
  expect(files['/llms-full.txt']).not.toContain('Hidden');
});

test('only the latest version is listed', async () => {
  const files = await filesOf({
    'versions.json': '["2", "1"]',
    'versioned_docs/version-2/index.md': '# Two',
    'versioned_docs/version-1/index.md': '# One',
  });
  expect(files['/llms.txt'].match(/^- .*/gm)).toEqual(['- [Two](/index.md)']);
});
