import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createElement as h } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import sharp from 'sharp';
import { drawDifference } from './compare.mjs';

const FOLDER = 'visual-report';

const STYLE = `
  body { margin: 0; padding: 32px; background: #f7f8fa; color: #11141c; font: 14px/1.5 system-ui, sans-serif }
  h1 { margin: 0; font-size: 24px }
  h2 { margin: 40px 0 8px; font-size: 16px }
  p, small, figcaption { color: #5b6475; font-weight: 400 }
  .pictures { display: grid; grid-template-columns: repeat(auto-fill, minmax(max(280px, 30%), 1fr)); gap: 16px }
  figure { margin: 0 }
  img { max-width: 100%; outline: 1px solid #d0d4dc }
  #large:checked ~ section .pictures { grid-template-columns: 1fr }`;

export const clearReport = () => rmSync(FOLDER, { recursive: true, force: true });

async function figure(name, caption, picture) {
  if (!picture) return null;
  const file = `${name}.${caption.toLowerCase()}.${(await sharp(picture).metadata()).format}`;
  writeFileSync(`${FOLDER}/${file}`, picture);
  const src = encodeURIComponent(file);
  return h(
    'figure',
    null,
    h('figcaption', null, caption),
    h('a', { href: src }, h('img', { src, alt: `${caption}: ${name}`, loading: 'lazy' })),
  );
}

async function section({ name, kind, before, after }) {
  const [id, variant] = name.split('.');
  const figures = [
    await figure(name, 'Before', before),
    await figure(name, 'After', after),
    await figure(name, 'Difference', before && after && (await drawDifference(before, after))),
  ];
  return h(
    'section',
    { id: name },
    h('h2', null, id.replace('--', ': '), ' ', h('small', null, `${variant}, ${kind}`)),
    h('div', { className: 'pictures' }, ...figures),
  );
}

/** Writes a folder that opens in any browser, with no server, and returns its page. */
export async function writeReport(changes, summary) {
  mkdirSync(FOLDER, { recursive: true });
  const sections = [];
  for (const change of changes) sections.push(await section(change));
  const body = h(
    'main',
    null,
    h('h1', null, 'Visual changes'),
    h('p', null, `${summary}. Magenta marks the pixels that differ.`),
    h('input', { type: 'checkbox', id: 'large' }),
    h('label', { htmlFor: 'large' }, ' Show at full size'),
    ...sections,
  );
  const page = resolve(FOLDER, 'index.html');
  writeFileSync(
    page,
    `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Visual changes</title><style>${STYLE}</style>${renderToStaticMarkup(body)}</html>`,
  );
  return page;
}
