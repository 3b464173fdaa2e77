#!/usr/bin/env node
// Measures how often search finds a right page: node bench/relevance.mjs <built site> <queries.json>
// The file holds a list such as [{ "query": "add a domain", "pages": ["/domains/"], "kind": "task" }].
import { readFileSync } from 'node:fs';
import { openSearch } from '../packages/builder/dist/plugins/search/openSearch.js';

const [folder, file] = process.argv.slice(2);
if (!folder || !file) {
  console.error('Usage: node bench/relevance.mjs <built site> <queries.json>');
  process.exit(1);
}

const engine = openSearch(folder);
const rows = {};
for (const { query, pages, kind } of JSON.parse(readFileSync(file, 'utf8'))) {
  const found = (await engine.search({ query, limit: 3 })).results.map(({ href }) => href);
  const position = found.findIndex((href) => pages.includes(href));
  if (position === -1)
    console.log(`"${query}" wants ${pages.join(' or ')}, and found ${found.join(' ') || 'nothing'}`);
  for (const name of kind ? ['all', kind] : ['all']) {
    const row = (rows[name] ??= { queries: 0, first: 0, 'top three': 0 });
    row.queries++;
    row.first += Number(position === 0);
    row['top three'] += Number(position !== -1);
  }
}
console.table(rows);
