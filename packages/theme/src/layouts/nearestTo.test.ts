import { expect, test } from 'vitest';
import { nearestTo, queryOf } from './nearestTo.ts';

const pages = [
  ['/', 'Home'],
  ['/features/', 'Features'],
  ['/features/domains/', 'Domains'],
  ['/features/backups/', 'Backups'],
  ['/1.0/features/backups/', 'Backups'],
  ['/how-to/add-domain/', 'Add a domain'],
  ['/how-to/configure-ci/', 'Deploy from continuous integration'],
  ['/caf%C3%A9/', 'Café'],
  ['/%E8%A8%AD%E5%AE%9A%E6%96%B9%E6%B3%95/', '設定方法'],
];
const hrefs = (pathname) => nearestTo(pathname, pages, '/').map(([href]) => href);

test.each([
  ['a missing letter', '/features/domain/', '/features/domains/'],
  ['swapped letters', '/features/bakcups', '/features/backups/'],
  ['two typos in a short name', '/features/domian/', '/features/domains/'],
  ['a page that has moved', '/guides/Add_Domain.html', '/how-to/add-domain/'],
  ['words in another order', '/domain-add/index.html', '/how-to/add-domain/'],
  ["words of a page's title", '/continuous-integration', '/how-to/configure-ci/'],
  ['the version that was asked for', '/1.0/features/backup/', '/1.0/features/backups/'],
  ['the current version, when none was asked for', '/backups/', '/features/backups/'],
  ['a missing accent', '/cafe/', '/caf%C3%A9/'],
  ['a script with no spaces', `/${encodeURI('設定方')}/`, pages.at(-1)[0]],
])('finds %s', (_, pathname, href) => {
  expect(hrefs(pathname)[0]).toBe(href);
});

test('offers each title once, and ends with the page above the address', () => {
  expect(hrefs('/features/backup/')).toEqual(['/features/backups/', '/features/']);
  expect(hrefs('/features/qwxz/deeper/')).toEqual(['/features/']);
});

test.each(['/wp-admin/', '/%E0%A4%A/', '/---/', '/', `/${'x'.repeat(100_000)}`])(
  'offers nothing for %.20s',
  (path) => {
    expect(hrefs(path)).toEqual([]);
  },
);

test('the base is no part of the similarity, or of the words to search for', () => {
  expect(nearestTo('/docs/doc/', [['/docs/', 'Home']], '/docs/')).toEqual([]);
  expect(queryOf('/docs/how-to/add_a-domain.html', '/docs/')).toBe('add a domain');
});
