#!/usr/bin/env node
// Writes a deterministic site as people write them: node make-realistic.mjs <folder> <pages>
// To the config, React home page, components and styles in realistic/ it adds two versions of the docs, with 40% of
// the pages each, and a blog with the rest. A third of the docs are MDX with tabs, a partial and the site's own
// components. A tenth have a Mermaid diagram, and a quarter an image. The blog's lists come on top of <pages>.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { below, codeBlock, paragraph, phrase, sentence, table, times } from './prose.mjs';

const [folder, count] = [process.argv[2], Number(process.argv[3])];
if (!folder || !Number.isInteger(count) || count < 20) {
  console.error('usage: make-realistic.mjs <folder> <pages, 20 or more>');
  process.exit(2);
}

const PAGES_PER_SECTION = 10;
const TAGS = ['releases', 'security', 'engineering', 'community'];
const pagesPerVersion = Math.floor(count * 0.4);

function write(path, ...blocks) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), `${blocks.flat().filter(Boolean).join('\n\n')}\n`);
}

const sectionOf = (i) => `section-${Math.floor(i / PAGES_PER_SECTION)}`;
const isMdx = (i) => i % 3 === 0;
const pathOf = (i) => `${sectionOf(i)}/page-${i}.${isMdx(i) ? 'mdx' : 'md'}`;
const link = () => `See [${phrase(3)}](../${pathOf(below(pagesPerVersion - 1))}#overview).`;
const callout = () => `:::${['note', 'tip', 'warning'][below(3)]}\n\n${sentence()}\n\n:::`;
const diagram = () =>
  ['```mermaid', 'flowchart LR', ...times(4, (n) => `  N${n}[${phrase(2)}] --> N${n + 1}`), '```'].join('\n');
const tab = (value) => `<TabItem value="${value}" label="${value}">\n\n${codeBlock()}\n\n</TabItem>`;
const picture = () =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="400">${times(20, (n) => `<rect x="${n * 40}" y="${below(380)}" width="30" height="400" fill="#0b6b5d"/>`).join('')}</svg>`;

const imports = (i) =>
  [
    "import Tabs from '@theme/Tabs';",
    "import TabItem from '@theme/TabItem';",
    "import Plan from '@site/src/components/Plan';",
    ...(i % 2 === 0 ? ["import Estimate from '@site/src/components/Estimate';"] : []),
    "import Before from '../_before.mdx';",
  ].join('\n');

function writePage(docs, i) {
  const hasImage = i % 4 === 1;
  if (hasImage) write(`${docs}/${sectionOf(i)}/img/chart-${i}.svg`, picture());
  write(
    `${docs}/${pathOf(i)}`,
    `---\ntitle: ${phrase(3)} ${i}\ndescription: ${phrase(10)}\nsidebar_position: ${i}\n---`,
    isMdx(i) && [imports(i), `<Plan name="${['Free', 'Team'][below(2)]}" />`, '<Before />'],
    '## Overview',
    `${paragraph()} ${link()}`,
    callout(),
    hasImage && `![${phrase(4)}](./img/chart-${i}.svg)`,
    i % 10 === 2 && diagram(),
    ...times(3, (s) => [`## ${phrase(3)} ${s}`, paragraph(), codeBlock(), `${paragraph()} ${link()}`]),
    isMdx(i) && ['<Tabs groupId="system">', ...['Linux', 'macOS', 'Windows'].map(tab), '</Tabs>'],
    '## Settings',
    table(),
    isMdx(i) && i % 2 === 0 && `<Estimate price={${5 + below(40)}} />`,
  );
}

function writeDocs(docs) {
  write(`${docs}/index.md`, '---\ntitle: Introduction\nsidebar_position: -1\n---', paragraph());
  write(`${docs}/_before.mdx`, ':::info[Before you start]', sentence(), ':::');
  for (let i = 0; i < pagesPerVersion - 1; i++) {
    writePage(docs, i);
    if (i % PAGES_PER_SECTION > 0) continue;
    const category = { label: `${phrase(2)} ${i}`, position: i, link: { type: 'generated-index' } };
    write(`${docs}/${sectionOf(i)}/_category_.json`, JSON.stringify(category));
  }
}

function writePost(i) {
  const day = new Date(Date.UTC(2024, 0, 1 + i * 9)).toISOString().slice(0, 10);
  write(
    `blog/${day}-post-${i}.mdx`,
    `---\ntitle: ${phrase(5)}\nauthors: ${['ada', 'lin'][below(2)]}\ntags: [${TAGS[below(TAGS.length)]}]\n---`,
    paragraph(),
    '{/* truncate */}',
    ...times(3, (s) => [`## ${phrase(3)} ${s}`, paragraph(), s === 1 ? codeBlock() : paragraph()]),
  );
}

cpSync(fileURLToPath(new URL('realistic', import.meta.url)), folder, { recursive: true });
writeDocs('docs');
writeDocs('versioned_docs/version-1.0');
write('versions.json', '["1.0"]');
cpSync(join(folder, 'sidebars.json'), join(folder, 'versioned_sidebars/version-1.0-sidebars.json'));
write('blog/authors.yml', 'ada:\n  name: Ada Example\nlin:\n  name: Lin Example');
times(count - 2 * pagesPerVersion - 1, writePost);
