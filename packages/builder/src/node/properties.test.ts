import { posix } from 'node:path';
import {
  createAnchors,
  decodePath,
  encodePath,
  isSamePage,
  normalizeRoute,
  slugify,
  withBase,
  withoutBase,
} from '@lectern/theme/model';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Linker } from './links/linker.ts';
import { docPaths } from './routes/docPaths.ts';
import { resolveRedirects } from './routes/redirects.ts';
import { allEntries, Navigation } from './routes/sidebars/navigation.ts';

fc.configureGlobal({ seed: 20260101, numRuns: 300 });

const holds = (...parts) => fc.assert(fc.property(...parts));
const segment = fc.constantFrom(
  'a',
  'guide',
  'node.js',
  '3.2.0',
  'my notes',
  'größe',
  '资料',
  '100%',
  'c#',
  'why?',
  'help',
);
const route = fc
  .array(segment, { maxLength: 4 })
  .map((segments) => `/${segments.map((name) => `${name}/`).join('')}`);
const base = fc.constantFrom('/', '/help/', '/a/b/');
const place = { file: '/site/docs/page.md', line: 1 };

function linkerFor(routes, siteBase, problems, origin = '/') {
  const routeByFile = new Map(routes.map((path) => [`/site/docs${path}index.md`, path]));
  const targets = {
    config: { root: '/site' },
    locale: { base: siteBase },
    folders: [],
    routes: new Set(routes),
    routeByFile,
    drafts: new Set(),
    assets: { files: new Map() },
  };
  return new Linker(targets, problems, { route: origin, folder: '/site/docs' });
}

test('every spelling of a route normalises to it', () => {
  holds(route, fc.constantFrom('', '/', '/index', '/index.html', '//'), (path, ending) => {
    expect(normalizeRoute(path.slice(0, -1) + ending)).toBe(path);
    expect(decodePath(encodePath(path))).toBe(path);
    expect(isSamePage(`${encodePath(path)}index.html?a#b`, encodePath(path))).toBe(true);
  });
});

test('the base is added once, and can be taken off again', () => {
  holds(route.map(encodePath), base, (path, siteBase) => {
    const url = withBase(path, siteBase);
    expect(withBase(url, siteBase)).toBe(url);
    expect(withoutBase(siteBase + path.slice(1), siteBase)).toBe(path);
  });
});

test('anchors are unique, and do not change when a heading is added after them', () => {
  holds(fc.array(fc.constantFrom('Set up', 'set-up', 'Set up 1', 'set-up-1', 'Größe', '?')), (headings) => {
    const name = (list) => {
      const unique = createAnchors();
      return list.map((heading) => unique(slugify(heading)));
    };
    expect(new Set(name(headings)).size).toBe(headings.length);
    expect(name([...headings, 'Set up']).slice(0, -1)).toEqual(name(headings));
  });
});

test('no slug leads out of its docs area', () => {
  const slug = fc
    .array(fc.constantFrom('..', '.', '/', '\\', 'a', 'index', '.html'))
    .map((parts) => parts.join(''));
  holds(slug, (written) => {
    const { slug: path } = docPaths('guides/page.md', { slug: written });
    expect(path).toMatch(/^\/(.+\/)?$/);
    expect(path.split('/').filter((name) => name === '..' || name === '.')).toEqual([]);
  });
});

test('a link reaches its page by file or by route, from any page and under any base', () => {
  holds(route, route, base, (from, to, siteBase) => {
    const problems = [];
    const links = linkerFor([from, to], siteBase, problems, from);
    const file = { file: `/site/docs${from}index.md`, line: 1 };
    for (const written of [
      `./${posix.relative(from, `${to}index.md`)}`,
      `${to}index.md`,
      to,
      `${to}index.html`,
    ]) {
      expect(links.link(`${encodePath(written)}?q=1`, file)).toBe(
        `${siteBase}${encodePath(to.slice(1))}?q=1`,
      );
    }
    expect(problems).toEqual([]);
  });
});

test('a chain of redirects ends at its page in one step, and a loop is reported', () => {
  holds(fc.array(fc.nat(6), { minLength: 6, maxLength: 6 }), base, (next, siteBase) => {
    // Routes 0 to 5 redirect, and route 6 is a page.
    const path = (index) => `/r${index}/`;
    const problems = [];
    const redirects = next.map((to, index) => ({
      route: path(index),
      anchor: '',
      to: path(to),
      fromPlace: { ...place, line: index },
      toPlace: place,
    }));
    const rules = resolveRedirects(
      redirects,
      linkerFor([0, 1, 2, 3, 4, 5, 6].map(path), siteBase, problems),
      siteBase,
      problems,
    );
    for (const start of next.keys()) {
      const ends = next.reduce((at) => next[at] ?? at, start) === 6;
      expect(problems.some(({ line, message }) => line === start && message.includes('loop'))).toBe(!ends);
      if (ends) expect(rules.get(path(start))).toEqual({ to: `${siteBase}r6/` });
    }
  });
});

test('a trimmed sidebar holds its page, and its branches hold all the others', () => {
  const { shape } = fc.letrec((tie) => ({
    shape: fc.array(
      fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(1, 2, 130),
        fc.record({ collapsed: fc.boolean(), items: tie('shape') }),
      ),
      { minLength: 1, maxLength: 3 },
    ),
  }));
  holds(shape, fc.nat(), (tree, pick) => {
    let count = 0;
    const page = () => ({ type: 'link', label: 'Page', route: `/p${++count}/`, href: `/p${count}/` });
    const build = (items) =>
      items.flatMap((item) =>
        item.items
          ? { ...item, type: 'category', label: 'Group', items: build(item.items) }
          : Array.from({ length: item }, page),
      );
    const entries = build(tree);
    const routes = allEntries(entries).flatMap((entry) => entry.route ?? []);
    const branches = new Map();
    const index = pick % routes.length;
    const { sidebar, previous, next } = new Navigation('main', entries, branches).around(routes[index]);

    const shown = (items) =>
      items.flatMap((item) => (item.type === 'link' ? item.href : shown(item.items ?? [])));
    const whole = (items) => {
      const more = items.find(({ type }) => type === 'more');
      return (more ? branches.get(more.id) : items).flatMap((item) =>
        item.type === 'link' ? item.href : whole(item.items ?? branches.get(item.id)),
      );
    };
    expect(shown(sidebar.items)).toContain(routes[index]);
    expect(whole(sidebar.items)).toEqual(routes);
    expect([previous?.href, next?.href]).toEqual([routes[index - 1], routes[index + 1]]);
  });
});
