#!/usr/bin/env node
// Measures Ask AI with no model: node bench/ask.mjs <built site> <name of a list in ask-questions.json>
// Each question has the pages that answer it, or none. The site must be built for the base "/".
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openSearch } from '../packages/builder/dist/plugins/search/openSearch.js';
import { quoteDocs } from '../packages/builder/dist/search/quoteDocs.js';

const lists = JSON.parse(readFileSync(new URL('ask-questions.json', import.meta.url), 'utf8'));
const [folder, name] = process.argv.slice(2);
if (!Object.hasOwn(lists, name)) {
  console.error(`Usage: node bench/ask.mjs <built site> <${Object.keys(lists).join('|')}>`);
  process.exit(1);
}

const engine = openSearch(folder);
const read = (path) => readFile(join(folder, decodeURI(path)), 'utf8');
const row = () => ({
  questions: 0,
  'right page': 0,
  'other page': 0,
  'no quote': 0,
  'right link instead': 0,
});
const rows = { answered: row(), 'not answered': row() };

for (const [query, pages] of Object.entries(lists[name])) {
  const { passages, related } = await quoteDocs(engine, read, { query });
  const isRight = ({ href }) => pages.includes(href.split('#')[0]);
  const [quoted] = passages;
  const outcome = quoted ? (isRight(quoted) ? 'right page' : 'other page') : 'no quote';
  const counts = rows[pages.length > 0 ? 'answered' : 'not answered'];
  counts.questions++;
  counts[outcome]++;
  if (outcome !== 'right page' && related.some(isRight)) counts['right link instead']++;
  if (outcome !== (pages.length > 0 ? 'right page' : 'no quote'))
    console.log(`"${query}" quoted ${quoted?.href ?? 'nothing'}`);
}
console.table(rows);
