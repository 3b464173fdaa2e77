import { distance } from 'fastest-levenshtein';
import { expect, test, vi } from 'vitest';
import { Suggestions } from './Suggestions.ts';

vi.mock('fastest-levenshtein', async (original) => {
  const real = await original();
  const counted = (a, b) => (counted.calls++, real.distance(a, b));
  return { distance: counted };
});

const routes = Array.from({ length: 3000 }, (_, n) => `/guides/page-${n}/`);

function ask(typos) {
  distance.calls = 0;
  const suggestions = new Suggestions();
  const candidates = vi.fn(() => routes);
  const answers = typos.map((typo) => suggestions.nearest(typo, 'routes', candidates));
  expect(candidates).toHaveBeenCalledOnce();
  return answers;
}

test('a repeated typo is looked up once', () => {
  expect(new Set(ask(routes.map(() => '/guides/pag-7/')))).toEqual(new Set(['/guides/page-7/']));
  expect(distance.calls).toBe(routes.length);
});

test('thousands of different typos cost a bounded search, and moved pages are still found', () => {
  expect(ask(routes.map((route) => route.replace('guides', 'old')))).toEqual(routes);
  expect(distance.calls).toBeLessThan(510_000);
});
