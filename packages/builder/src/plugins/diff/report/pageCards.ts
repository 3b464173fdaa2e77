import { formatCount } from '../../../toolkit.ts';
import type { MovedPage, PageChange, PageGroup } from '../compare/comparison.ts';
import type { Edit, Part } from '../content/edit.ts';
import { excerptOf } from './excerpt.ts';
import { markup, type Content } from './html.ts';
import type { ReportFolder } from './ReportFolder.ts';
import { card, folded } from './shell.ts';

const EDITS_SHOWN = 4;
const LINES_SHOWN = 8;
const ROWS_SHOWN = 8;

export const routeLabel = (route: string) => markup`<code class="route">${route}</code>`;
const pageLink = ({ title, route, view }: PageChange) =>
  markup`<a href="${view}" dir="auto">${title}</a> ${routeLabel(route)}`;

/** A list whose end is folded. */
export function rows(items: Content[], shown = ROWS_SHOWN) {
  const list = (some: Content[]) =>
    markup`<ul class="rows">${some.map((item) => markup`<li>${item}</li>`)}</ul>`;
  if (items.length <= shown + 2) return list(items);
  return [
    list(items.slice(0, shown)),
    folded(`${(items.length - shown).toLocaleString('en')} more`, list(items.slice(shown))),
  ];
}

export const pageRows = (pages: PageChange[], shown?: number) => rows(pages.map(pageLink), shown);

function partOf({ type, text, image }: Part, report: ReportFolder): Content {
  const shown = image ? markup`<img src="${report.urlOf(image, '')}" alt="${text}" loading="lazy">` : text;
  return type === 'same' ? shown : markup`<${type}>${shown}</${type}>`;
}

function editOf({ where, isCode, lines, notes }: Edit, href: string, report: ReportFolder) {
  const shown = lines
    .slice(0, LINES_SHOWN)
    .map((parts) => markup`<p dir="auto">${excerptOf(parts).map((part) => partOf(part, report))}</p>`);
  const rest = lines.length - LINES_SHOWN;
  return markup`<li>
    <a class="where" href="${href}">${where.join(' › ') || 'At the top'}</a>
    <div class="excerpt${isCode && ' code'}">${shown}${rest > 0 && markup`<p class="muted">and ${formatCount(rest, 'more line')}</p>`}</div>
    ${notes.map((note) => markup`<p class="note">${note}</p>`)}</li>`;
}

function editsOf({ edits, view }: PageChange, report: ReportFolder) {
  const hrefOf = (index: number) => `${view}#change-${index + 1}`;
  const shown = edits.slice(0, EDITS_SHOWN).map((edit, index) => editOf(edit, hrefOf(index), report));
  const rest = edits.length - EDITS_SHOWN;
  const more =
    rest > 0 &&
    markup`<li><a href="${hrefOf(EDITS_SHOWN)}">${formatCount(rest, 'more change')} on the page</a></li>`;
  return edits.length > 0 && markup`<ol class="edits">${shown}${more}</ol>`;
}

export function groupCard(group: PageGroup, report: ReportFolder) {
  const [first] = group;
  if (group.length === 1)
    return card(
      pageLink(first),
      markup`<span class="muted">${formatCount(first.edits.length, 'change')}</span>`,
      editsOf(first, report),
    );
  return card(`The same edit on ${formatCount(group.length, 'page')}`, false, [
    editsOf(first, report),
    pageRows(group, 4),
  ]);
}

export function movedCard(page: MovedPage, report: ReportFolder) {
  const { from, route, view, title, isRedirected } = page;
  return card(
    markup`<a href="${view}" dir="auto">${title}</a>`,
    isRedirected
      ? markup`<span class="badge good">Redirected</span>`
      : markup`<a class="badge bad" href="#lost">No redirect</a>`,
    [
      markup`<p class="body"><code><del>${from}</del></code> → <code><ins>${route}</ins></code></p>`,
      editsOf(page, report),
    ],
  );
}
