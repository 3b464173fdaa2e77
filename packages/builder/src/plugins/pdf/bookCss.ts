import type { Chapter } from './contents.ts';
import { MARGINS, PAPERS, textArea, type PaperName } from './paper.ts';

const color = (name: string) => `var(--lectern-color-${name})`;

/** Any text as a CSS string on one line, short enough for a margin. */
function marginText(text: string): string {
  const characters = [...text.replace(/\s+/g, ' ')];
  const short = characters.length > 80 ? `${characters.slice(0, 79).join('')}…` : characters.join('');
  return `"${short.replace(/["\\<\p{Cc}]/gu, (sign) => `\\${sign.charCodeAt(0).toString(16)} `)}"`;
}

interface Layout {
  paper: PaperName;
  title: string;
  direction: 'ltr' | 'rtl';
  chapters: Chapter[];
}

function sheets({ paper, title, direction, chapters }: Layout): string {
  const { width, height } = PAPERS[paper];
  const [start, end] = direction === 'rtl' ? ['right', 'left'] : ['left', 'right'];
  const small = `font: 8pt var(--lectern-font-sans); color: ${color('muted')};`;
  const footers = chapters.map(
    ({ id, page }) =>
      `[data-chapter="${id}"] { page: ${id} } @page ${id} { @bottom-${start} { content: ${marginText(page.data.title)} } }`,
  );
  return `
@page {
  size: ${width}mm ${height}mm;
  margin: ${MARGINS.top}mm ${MARGINS.side}mm ${MARGINS.bottom}mm;
  @bottom-${start} { content: ${marginText(title)}; ${small} }
  @bottom-${end} { content: counter(page); ${small} font-weight: 600 }
}
@page cover { @bottom-${start} { content: none } @bottom-${end} { content: none } }
${footers.join('\n')}`;
}

const frontPages = (height: number) => `
.lectern-book-cover { page: cover; display: flex; flex-direction: column; height: ${height - 2}px; overflow: clip }
.lectern-book-cover > header { display: flex; align-items: center; gap: 1rem; font-size: 1.5rem; font-weight: 600; color: ${color('heading')} }
.lectern-book-cover > header > img { height: 3rem; max-width: 50%; object-fit: contain }
.lectern-book-cover > div { margin-block: 16rem auto }
.lectern-book-cover > div::before { content: ''; display: block; width: 5rem; border-top: 0.5rem solid ${color('accent')} }
.lectern-book-title { margin: 2rem 0 0; font-size: 4rem; line-height: 1.1; font-weight: 600; letter-spacing: -0.02em; color: ${color('heading')}; text-wrap: balance; overflow-wrap: anywhere }
.lectern-book-description { margin: 1.5rem 0 0; max-width: 38rem; font-size: 1.5rem; line-height: 1.45; color: ${color('muted')}; text-wrap: pretty }
.lectern-book-version { margin: 1.5rem 0 0; font-size: 1.5rem; font-weight: 600; color: ${color('accent')} }
.lectern-book-cover > footer { display: flex; justify-content: space-between; gap: 2rem; padding-top: 1rem; border-top: 1px solid ${color('border')}; color: ${color('muted')} }
.lectern-book-cover a, .lectern-book-contents a { color: inherit; text-decoration: none }

.lectern-book-contents { break-before: page }
.lectern-book-contents h1 { margin: 0 0 1.5rem; font-size: 2.25rem; line-height: 2.5rem; font-weight: 600; color: ${color('heading')} }
.lectern-book-contents ol { margin: 0; padding: 0; list-style: none }
.lectern-book-contents ol ol { padding-inline-start: 1.25rem }
.lectern-book-contents a { display: flex; align-items: last baseline; gap: 0.5rem; padding-block: 0.16rem; line-height: 1.4; break-inside: avoid; overflow-wrap: anywhere }
.lectern-book-contents a::before { content: ''; order: 1; flex: 1 0 1rem; border-bottom: 1px dotted ${color('border-control')} }
.lectern-book-contents a:has(+ ol) { break-after: avoid }
.lectern-book-contents > ol:has(ol) > li > a, .lectern-book-contents [data-category] { font-weight: 600; color: ${color('heading')} }
.lectern-book-contents > ol > :is(li:has(> ol), li:has(> ol) + li) { margin-top: 0.9rem }
.lectern-book-number { order: 2; flex: 0 0 4ch; text-align: end; font-variant-numeric: tabular-nums }`;

const chapterPages = (height: number) => `
html:root { font-size: 10pt; --lectern-color-canvas: #fff; --lectern-space-48: 2rem; --lectern-space-32: 1.5rem; --lectern-space-24: 1.125rem; --lectern-space-16: 0.8rem; print-color-adjust: exact }
html, body { margin: 0; background: none }
*, ::before, ::after { animation: none !important; transition: none !important }

/* If anything stuck out, the browser would shrink the whole book to fit it. */
.lectern-book-chapter { break-before: page; padding-inline: 1px; overflow-x: clip; line-height: 1.6; orphans: 2; widows: 2 }
.lectern-book-chapter > main { display: block; margin: 0; padding: 0; min-height: 0 }
.lectern-book-trail { margin: 0; font-size: 0.875rem; line-height: 1.25rem; font-weight: 600; color: ${color('accent')} }
.lectern-book-chapter .lectern-prose :is(p, li, dd, blockquote) { max-width: none }
.lectern-book-chapter :is(img, .lectern-diagram > svg) { max-width: 100%; max-height: ${Math.round(height * 0.75)}px; object-fit: contain }
.lectern-book-chapter :is(.lectern-edge-fade, .katex-display, .lectern-diagram) { overflow: visible; mask-image: none }
.lectern-book-chapter pre { white-space: pre-wrap; overflow-wrap: anywhere; orphans: 4; widows: 4 }
.lectern-book-chapter :is(.lectern-code-block, .lectern-code-panel, .lectern-admonition, details, .lectern-code) { box-decoration-break: clone }
.lectern-book-chapter .lectern-code > code { padding-inline-end: 0.8rem; --lectern-code-end: 0.8rem }
.lectern-book-chapter .lectern-code:not([data-numbered]) > code { text-indent: 2ch hanging each-line }
.lectern-book-chapter [data-unbroken] { white-space: nowrap }
.lectern-book-chapter .lectern-cards { grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 0.6rem }
/* With every tab showing, a line says where each ends. */
.lectern-book-chapter .lectern-tab-panel { padding-top: 0 }
.lectern-book-chapter .lectern-tab-panel + .lectern-tab-panel { margin-top: 0.8rem }
.lectern-book-chapter .lectern-tab-panel:not([data-only-code]) { padding-inline-start: 1rem; border-inline-start: 2px solid ${color('border')}; border-radius: 0 }
.lectern-book-chapter .lectern-code-panel { border: 0; border-radius: 0; background: none; overflow: visible }
.lectern-book-chapter .lectern-code-panel > .lectern-code-block { border: 1px solid ${color('border')} }
.lectern-book-chapter .lectern-code-panel-title { padding-inline: 0; background: none; font-size: 1rem; font-weight: 600 }
.lectern-book-chapter [data-squeezed] > .katex { white-space: normal }
.lectern-book-chapter [data-squeezed] :is(th, td, code) { overflow-wrap: anywhere; white-space: normal; min-width: 0 }
.lectern-book-chapter :is(.lectern-api-columns, .lectern-api-details, .lectern-api-samples) { display: block }
.lectern-book-chapter :is(.lectern-api-details, .lectern-api-samples) > * + * { margin-top: 1rem }

.lectern-book-chapter :is(h1, h2, h3, h4, h5, h6, summary, thead, dt, .lectern-page-header, .lectern-code-title, .lectern-code-panel-title, .lectern-admonition-title, .lectern-api-section-head, .lectern-api-operation-bar, .lectern-api-field-head, .lectern-api-body-label, [data-leads-in]),
.lectern-tab-panel::before { break-after: avoid; break-inside: avoid }
.lectern-book-chapter :is([data-short], figure, img, .lectern-card, .katex-display) { break-inside: avoid }

.lectern-book-chapter :is(.lectern-page-meta, .lectern-breadcrumbs, .lectern-copy-page, .lectern-pagination, .lectern-toc, .lectern-toc-disclosure, .lectern-heading-anchor, .lectern-api-operation-try, .lectern-blog-back, div:has(> input[type="search"]:first-child)) { display: none }`;

/** The book's own styles. They are in no layer, so they win over the theme's. */
export function bookCss(layout: Layout): string {
  const { height } = textArea(layout.paper);
  return [sheets(layout), frontPages(height), chapterPages(height)].join('\n');
}
