// Hugo is the native baseline: one plain template with highlighting, and no search, link check or script.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const HUGO = process.env.HUGO ?? 'hugo';

export const hasHugo = () => spawnSync(HUGO, ['version']).status === 0;

const CONFIG = `baseURL = 'https://example.com/'
title = 'Bench'
publishDir = 'dist'
disableKinds = ['taxonomy', 'term', 'rss']

[markup.goldmark.renderHooks.link]
useEmbedded = 'always'
`;

const TEMPLATE = `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{{ .Title }}</title></head><body>
<nav>{{ range .CurrentSection.Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}</nav>
<main><h1>{{ .Title }}</h1>{{ .Content }}</main></body></html>
`;

/** Makes `folder` anew, as a Hugo site with the pages of a corpus. */
export function writeHugoSite(corpus, folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, 'layouts'), { recursive: true });
  cpSync(corpus, join(folder, 'content'), { recursive: true });
  renameSync(join(folder, 'content/index.md'), join(folder, 'content/_index.md'));
  writeFileSync(join(folder, 'hugo.toml'), CONFIG);
  writeFileSync(join(folder, 'layouts/all.html'), TEMPLATE);
}
