import { expect, test } from 'vitest';
import { loadWith } from '../../../../../tests/support/inProcess.ts';
import { blog } from './index.ts';

test("a post and its list take the theme's extras from their own modules", async () => {
  const { pages } = await loadWith([blog({ path: './blog', route: '/blog/' })], {
    files: { 'blog/2025-01-01-keys.md': '# Keys\n\nPress <Kbd>Esc</Kbd>.' },
  });
  for (const route of ['/blog/', '/blog/2025/01/01/keys/']) {
    const withKbd = pages.get(route).modules.filter(({ code }) => code.includes('Kbd'));
    expect(withKbd.map(({ id }) => id)).toEqual(['Kbd']);
  }
});
