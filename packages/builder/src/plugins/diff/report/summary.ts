import { formatCount } from '../../../toolkit.ts';
import {
  pagesThatLookDifferent,
  type ApiChange,
  type Comparison,
  type PageChange,
  type PageGroup,
  type SiteChange,
} from '../compare/comparison.ts';
import type { Edit, Part } from '../content/edit.ts';
import { oneLine } from '../content/tree.ts';
import { excerptOf } from './excerpt.ts';
import { findings } from './findings.ts';
import { leadingVariables } from './leadingVariables.ts';
import { lostUrl, redirectLines } from './lostLinks.ts';

/** A workflow finds its earlier comment by this. */
const MARK = '<!-- lectern-diff -->';
/** GitHub refuses a comment of more than 65,536 characters, and a workflow may add some of its own. */
const MAX_BYTES = 60_000;
/** How many entries a list may have. The first limit with which the summary fits is used. */
const LIMITS = [25, 12, 6, 3, 1];
const LONGEST_TEXT = 300;

const short = (value: string, length = LONGEST_TEXT) =>
  value.length > length ? `${value.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : value;

/** GitHub finds mentions, issues, emoji and URLs after it has read the escapes, so an invisible joiner breaks those up. */
const text = (value: string) =>
  short(oneLine(value))
    .replace(/[@#:](?=\S)|www(?=\.)|\bGH(?=-\d)/gi, '$&\u2060')
    .replace(/[\\`*_[\]<>|~&$#!]|^[-+=]|(?<=^\d+)[.)]/g, '\\$&');

const backticksFor = (value: string, least: number) =>
  '`'.repeat((value.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

function code(value: string): string {
  const line = short(oneLine(value));
  const [fence, pad] = [backticksFor(line, 1), line.includes('`') || !line ? ' ' : ''];
  return fence + pad + line + pad + fence;
}

function fenced(language: string, lines: string[]): string {
  const body = lines
    .map((line) => short(line.replace(/[\r\n]+/g, ' '), 2 * LONGEST_TEXT).trimEnd())
    .join('\n');
  const fence = backticksFor(body, 3);
  return `${fence}${language}\n${body}\n${fence}`;
}

const more = (number: number) => `and ${number.toLocaleString('en')} more`;

function limited<Item>(items: Item[], limit: number, write: (item: Item) => string, prefix = ''): string[] {
  const rest = items.length - limit;
  return [...items.slice(0, limit).map(write), ...(rest > 0 ? [`${prefix}… ${more(rest)}`] : [])];
}

const list = <Item>(items: Item[], limit: number, write: (item: Item) => string) =>
  limited(items, limit, write)
    .map((line) => `- ${line}`)
    .join('\n');

const pageName = ({ title, route }: PageChange) => `${text(title)} ${code(route)}`;
const routes = (pages: { route: string }[], limit: number) =>
  limited(pages, limit, ({ route }) => code(route)).join(', ');

function editLines({ where, lines, notes }: Edit): string[] {
  const side = (parts: Part[], without: Part['type']) =>
    parts.flatMap((part) => (part.type === without ? [] : part.text)).join('');
  const changed = lines.map(excerptOf).flatMap((parts) => {
    if (parts.every(({ type }) => type === 'same')) return `  ${side(parts, 'ins')}`;
    return [
      ...(parts.some(({ type }) => type !== 'ins') ? [`- ${side(parts, 'ins')}`] : []),
      ...(parts.some(({ type }) => type !== 'del') ? [`+ ${side(parts, 'del')}`] : []),
    ];
  });
  return [
    ...(where.length > 0 ? [`@@ ${where.join(' › ')} @@`] : []),
    ...changed,
    ...notes.map((note) => `! ${note}`),
  ];
}

function editsBlock({ edits }: PageChange, limit: number): string {
  const lines = edits.flatMap(editLines);
  const once = lines.filter((line, at) => !line.startsWith('@@') || lines.indexOf(line) === at);
  return fenced('diff', limited(once, Math.max(4, limit), String, '  '));
}

function groupText(group: PageGroup, limit: number): string {
  const name =
    group.length === 1
      ? pageName(group[0])
      : `The same edit on ${formatCount(group.length, 'page')}: ${routes(group, limit)}`;
  return `${name}\n\n${editsBlock(group[0], limit)}`;
}

function apiText({ title, changes, pages }: ApiChange, limit: number): string {
  const entries = list(changes, 2 * limit, ({ isBreaking, names = [], description, operations = [] }) =>
    [
      isBreaking && '**Breaking:**',
      limited(names, 5, code).join(', '),
      text(description),
      operations.length > 0 && `(${limited(operations, 3, code).join(', ')})`,
    ]
      .filter(Boolean)
      .join(' '),
  );
  return `${text(title)}${pages.length > 0 ? `, shown on ${routes(pages, limit)}` : ''}\n\n${entries}`;
}

function siteText({ title, rows }: SiteChange, limit: number): string {
  const signs = { same: ' ', gap: ' ', del: '-', ins: '+' };
  const lines = limited(
    rows,
    Math.max(4, limit),
    ({ type, depth, label, target }) =>
      `${signs[type]} ${'  '.repeat(depth)}${label}${target && type !== 'same' ? ` → ${target}` : ''}`,
    '  ',
  );
  return `${text(title)}\n\n${fenced('diff', lines)}`;
}

function sections(
  comparison: Comparison,
  limit: number,
): [title: string, blocks: (string | false | undefined)[]][] {
  const { lost, brokenLinks, apis, changed, moved, added, removed, lists, site, theme } = comparison;
  const redirects = redirectLines(lost);
  const looks = pagesThatLookDifferent(comparison);
  return [
    [
      'Lost URLs and anchors',
      [
        list(lost, limit, (one) => code(lostUrl(one))),
        redirects.length > 0 && `Check these redirects, then add them to ${text(comparison.redirectsPlace)}:`,
        redirects.length > 0 &&
          fenced('js', ['redirects: [', ...limited(redirects, 4 * limit, String, '  // '), '],']),
      ],
    ],
    ['Broken links', [brokenLinks.length > 0 && fenced('text', limited(brokenLinks, limit, String))]],
    ['API', limited(apis, limit, (api) => apiText(api, limit))],
    ['Changed pages', limited(changed, limit, (group) => groupText(group, limit))],
    [
      'Moved pages',
      [
        list(
          moved,
          limit,
          (page) =>
            `${code(page.from)} → ${code(page.route)}${page.edits.length > 0 ? `, with ${formatCount(page.edits.length, 'edit')}` : ''}`,
        ),
      ],
    ],
    ['Added pages', [list(added, limit, pageName)]],
    ['Removed pages', [list(removed, limit, pageName)]],
    ['Lists of posts and tags', [routes(lists, limit)]],
    ['On every page', limited(site, limit, (change) => siteText(change, limit))],
    [
      'Theme',
      [
        theme &&
          list(
            leadingVariables(theme).leading,
            limit,
            ({ name, mode, before, after }) =>
              `${code(name)}${mode ? ` (${mode})` : ''}: ${code(before)} → ${code(after)}`,
          ),
        theme?.hasOtherStyles && 'The style sheets changed.',
      ],
    ],
    [
      'Screenshots',
      [
        list(
          looks,
          limit,
          ({ route, changes }) =>
            `${code(route)} differs in ${changes.map(({ name }) => name.toLowerCase()).join(', ')}`,
        ),
      ],
    ],
  ];
}

/** The comparison as Markdown that fits in a comment on a pull request. */
export function summaryOf(comparison: Comparison, reportUrl?: string): string {
  const found = findings(comparison).map((one) => (one.needsAttention ? `**${one.text}**` : one.text));
  const opening = [
    `${MARK}\n## What changed in ${text(comparison.siteTitle)}`,
    found.length > 0
      ? `Compared with ${code(comparison.against)}: ${found.join(' · ')}`
      : `Nothing changed since ${code(comparison.against)}.`,
    ...(reportUrl ? [`[Open the full report](<${reportUrl}>)`] : []),
    ...limited(comparison.notices, 5, text).map((notice) => `> ${notice}`),
  ];
  for (const limit of LIMITS) {
    const body = sections(comparison, limit).flatMap(([title, blocks]) =>
      blocks.some(Boolean) ? [`### ${title}`, ...blocks.filter(Boolean)] : [],
    );
    const summary = `${[...opening, ...body].join('\n\n')}\n`;
    if (Buffer.byteLength(summary) <= MAX_BYTES) return summary;
  }
  return `${opening.join('\n\n')}\n`;
}
