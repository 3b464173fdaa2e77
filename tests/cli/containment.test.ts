// What a site's text and paths must never get out of: the output folder, the served files, and being text.
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ok, openapi } from '../support/openapi.ts';
import { createSite, filesIn, serveWith } from '../support/site.ts';

const MARKUP = `"'></title></script><!--<img src=x onerror=go()>]]>&amp;`;
const UP = '../../../';
const quoted = JSON.stringify(MARKUP);

const operation = { summary: MARKUP, operationId: MARKUP, tags: [`${UP}api-tag`, MARKUP], responses: ok };
const settings = {
  title: MARKUP,
  description: MARKUP,
  url: 'https://acme.example',
  base: '/a*b c/',
  navbar: { items: [{ label: MARKUP, to: '/' }] },
  redirects: [
    { from: `/${UP}redirect`, to: `/?q=${MARKUP}` },
    { from: '/%2e%2e/%2e%2e/%2e%2e/encoded', to: '/' },
    { from: '/line\n  X-Added: 1', to: '/' },
  ],
};

const files = {
  'private.txt': 'A secret.',
  'note-address.mjs': `import { writeFileSync } from 'node:fs';
import { Server } from 'node:net';
const { listen } = Server.prototype;
Server.prototype.listen = function (...args) {
  this.once('listening', () => writeFileSync(new URL('address.txt', import.meta.url), this.address().address));
  return listen.apply(this, args);
};`,
  'site/.env': 'A secret.',
  'site/lectern.config.ts': `import { apiReference } from '@lectern/api-reference/plugin';
// A secret.
const climber = {
  name: 'climber',
  load: (site) => ({
    files: { '${UP}plugin.txt': 'Text' },
    pages: [{ route: '/${UP}plugin/', place: site.placeInConfig(), load: () => ({ title: 'Plugin', content: [] }) }],
  }),
};
export default { ...${JSON.stringify(settings)}, plugins: [climber, apiReference({ route: '/api/', description: 'api.json' })] };`,
  'site/api.json': openapi({ info: { title: MARKUP, version: '1' }, paths: { '/pets': { get: operation } } }),
  'site/docs/index.md': `---
title: ${quoted}
description: ${quoted}
sidebar_label: ${quoted}
keywords: [${quoted}]
tags: [${quoted}, { label: Up, permalink: ${UP}tag }]
---

[Outside](../../private.txt) ![Outside](@site/../private.txt)`,
  'site/docs/slug.md': `---\nslug: ${UP}slug\n---`,
  'site/docs/backslash.md': '---\nslug: ..\\..\\..\\backslash\n---',
  'site/docs/signs.md': `---\nslug: "/<a>&b'"\n---`,
  'site/docs/group/_category_.json': JSON.stringify({
    label: MARKUP,
    link: { type: 'generated-index', slug: `${UP}category` },
  }),
  'site/docs/group/page.md': 'Text.',
};

const site = createSite(files);
let build;
let written;
beforeAll(async () => {
  build = await site.build('site', '--out', 'dist', '--broken-links', 'warn');
  expect(build.status, build.stderr).toBe(0);
  written = filesIn(site.root);
}, 60_000);
afterAll(site.remove);

test('a path that climbs stays in the output, and nothing else is written', () => {
  const routes = 'slug backslash category redirect encoded plugin'.split(' ');
  expect(written).toEqual(
    expect.arrayContaining(['dist/plugin.txt', ...routes.map((route) => `dist/${route}/index.html`)]),
  );
  expect(written.filter((path) => !path.startsWith('dist/')).sort()).toEqual(Object.keys(files).sort());
});

test('a link cannot publish a file from outside the site', () => {
  expect(build.stderr.match(/is outside the site/g)).toHaveLength(2);
  expect(written.filter((path) => path.startsWith('dist/') && path.includes('private'))).toEqual([]);
});

test('markup stays text in every page and its inline JSON', () => {
  const pages = filesIn(join(site.root, 'dist')).filter((path) => path.endsWith('.html'));
  expect(pages.length).toBeGreaterThan(15);
  for (const path of pages) {
    const html = site.read(path);
    expect(html, path).not.toMatch(/<img src=x|<!--<|"'>[<&]/);
    expect(
      () => JSON.parse(/type="application\/json"[^>]*>(.*?)<\/script>/s.exec(html)[1]),
      path,
    ).not.toThrow();
  }
  const boot = JSON.parse(/type="application\/json"[^>]*>(.*?)<\/script>/s.exec(site.read('index.html'))[1]);
  expect([boot.site.title, site.page('').title]).toEqual([MARKUP, MARKUP]);
});

test('paths stay paths in the sitemap, _headers and _redirects', () => {
  const lines = (name) => site.read(name).trim().split('\n');
  const urls = lines('sitemap.xml').slice(2, -1);
  expect(urls).toContainEqual(expect.stringContaining('%3Ca%3E'));
  for (const line of urls) expect(line).toMatch(/^<url><loc>([^<>&"'\s]|&amp;|&#39;)+<\/loc><\/url>$/);
  for (const line of lines('_headers'))
    expect(line).toMatch(
      /^\/a%2Ab%20c\/[\w/]*\*$|^ {2}(Content-Security-Policy|X-Content-Type-Options|Cache-Control): /,
    );
  expect(lines('_redirects')).toEqual(Array(3).fill(expect.stringMatching(/^\/[^\s*:]+ \/\S+ 301$/)));
});

/** Unlike `fetch`, this sends a path as it is written. */
const request = (origin, path) =>
  new Promise((resolve, reject) =>
    get(origin, { path }, async (response) => resolve([response.statusCode, await text(response)])).on(
      'error',
      reject,
    ),
  );

test.each(['dev', 'preview'])('%s listens on loopback, and serves only the site', async (command) => {
  site.write({ 'address.txt': '', 'dist/.git/config': 'A secret.' });
  const variables = { NODE_OPTIONS: `--import=${pathToFileURL(join(site.root, 'note-address.mjs'))}` };
  const server = await serveWith(
    { variables },
    command,
    join(site.root, 'site'),
    '--out',
    join(site.root, 'dist'),
  );
  onTestFinished(server.stop);
  expect(readFileSync(join(site.root, 'address.txt'), 'utf8')).toBe('127.0.0.1');

  const base = new URL(server.url).pathname;
  expect(await request(server.origin, `${base}plugin.txt`)).toEqual([200, 'Text']);
  for (const path of [
    ...['../', '..%2F', '%2e%2e/', '..%5C', 'assets/../../', `${site.root}/`].map(
      (way) => `${way}private.txt`,
    ),
    '.git/config',
    './.git/config',
    '/.git/config',
    '.env',
    'lectern.config.ts',
    'plugin.txt%00',
    '%',
  ]) {
    const [status, body] = await request(server.origin, base + path);
    expect([path, status, body.includes('A secret.')]).toEqual([path, 404, false]);
  }
});
