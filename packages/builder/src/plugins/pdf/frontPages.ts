import { escapeHtml } from '../../toolkit.ts';
import type { Book } from './chooseBook.ts';
import type { BookSource } from './collect.ts';
import type { OutlineItem } from './contents.ts';

export const CONTENTS_ID = 'book-contents';

const tag = (name: string, className: string, text: string | undefined) =>
  text ? `<${name} class="lectern-book-${className}">${escapeHtml(text)}</${name}>` : '';

export function coverHtml({ title, description, version }: Book, { site, logo }: BookSource): string {
  const date = new Intl.DateTimeFormat(site.locale.lang, { dateStyle: 'long' }).format();
  const url = site.origin && site.absoluteUrl(site.base);
  const address =
    url && `<a href="${escapeHtml(url)}" dir="ltr">${escapeHtml(url.replace(/^\w+:\/\/|\/$/g, ''))}</a>`;
  return `<section class="lectern-book-cover">
<header>${logo ? `<img src="${escapeHtml(logo.src)}" alt="">` : ''}${tag('span', 'site', title === site.title ? undefined : site.title)}</header>
<div>${tag('h1', 'title', title)}${tag('p', 'description', description)}${tag('p', 'version', version)}</div>
<footer><span>${escapeHtml(date)}</span>${address ?? ''}</footer>
</section>`;
}

function list(outline: OutlineItem[], pageOf: (target: string) => number | undefined): string {
  const rows = outline.map(
    ({ label, target, isCategory, items }) =>
      `<li><a href="#${target}"${isCategory ? ' data-category' : ''}><span>${escapeHtml(label)}</span><span class="lectern-book-number">${pageOf(target) ?? ''}</span></a>${list(items, pageOf)}</li>`,
  );
  return rows.length > 0 ? `<ol>${rows.join('')}</ol>` : '';
}

export const contentsHtml = (
  title: string,
  outline: OutlineItem[],
  pageOf: (target: string) => number | undefined,
) => `<h1>${escapeHtml(title)}</h1>${list(outline, pageOf)}`;
