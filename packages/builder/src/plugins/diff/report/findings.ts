import { formatCount, type LostLink } from '../../../toolkit.ts';
import { breakingChanges, pagesWithOtherPixels, type Comparison, type Lost } from '../compare/comparison.ts';
import type { Part } from '../content/edit.ts';

export interface Finding {
  /** The id of its section in the report. */
  section: string;
  text: string;
  needsAttention?: boolean;
}

const listed = (items: string[]) => new Intl.ListFormat('en-GB').format(items);

/** What changed, in a few words for each kind. The report, the summary and the terminal all open with this. */
export function findings(comparison: Comparison): Finding[] {
  const { added, removed, moved, changed, lists, apis, site, theme, lost, brokenLinks } = comparison;
  const breaking = breakingChanges(comparison).length;
  const anchors = lost.filter(({ anchor }) => anchor !== undefined).length;
  const counted = (section: string, number: number, one: string, many: string, needsAttention = false) =>
    number > 0 ? [{ section, text: formatCount(number, one, many), needsAttention }] : [];
  const parts = [...new Set(site.map(({ title }) => /\w+/.exec(title)?.[0].toLowerCase() ?? ''))];
  const changedPart = (section: string, names: string[]) =>
    names.length > 0
      ? [{ section, text: `${listed(names).replace(/^./, (first) => first.toUpperCase())} changed` }]
      : [];
  return [
    ...counted('lost', lost.length - anchors, 'URL lost', 'URLs lost', true),
    ...counted('lost', anchors, 'anchor lost', 'anchors lost', true),
    ...counted('broken', brokenLinks.length, 'broken link', 'broken links', true),
    ...counted('api', breaking, 'breaking API change', 'breaking API changes', true),
    ...counted(
      'api',
      apis.flatMap(({ changes }) => changes).length - breaking,
      'compatible API change',
      'compatible API changes',
    ),
    ...counted('changed', changed.flat().length, 'page changed', 'pages changed'),
    ...counted('moved', moved.length, 'page moved', 'pages moved'),
    ...counted('added', added.length, 'page added', 'pages added'),
    ...counted('removed', removed.length, 'page removed', 'pages removed'),
    ...counted('lists', lists.length, 'list changed', 'lists changed'),
    ...changedPart('site', parts),
    ...changedPart('look', theme ? ['theme'] : []),
    ...counted(
      'screenshots',
      pagesWithOtherPixels(comparison).length,
      'page looks different',
      'pages look different',
    ),
  ];
}

export const lostUrl = ({ route, anchor }: LostLink) => (anchor === undefined ? route : `${route}#${anchor}`);

/** The lines of the config's `redirects`. Each locale follows the same ones. */
export function redirectLines(lost: Lost[]): string[] {
  const lines = lost.flatMap(({ from, to = '/', worksInOtherLocale }) =>
    from === undefined || worksInOtherLocale || from === to
      ? []
      : `  { from: ${JSON.stringify(from)}, to: ${JSON.stringify(to)} },`,
  );
  return [...new Set(lines)];
}

const CONTEXT = 90;
const LONGEST_CHANGE = 600;

const head = (text: string, length: number) =>
  text.slice(0, length).replace(/\s\S{0,20}$|[\ud800-\udbff]$/, '');
const tail = (text: string, length: number) =>
  text.slice(-length).replace(/^\S{0,20}\s|^[\udc00-\udfff]/, '');

/** A line with only a few words on each side of its changes. */
export function excerptOf(parts: Part[]): Part[] {
  const joined: Part[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (last?.type === 'same' && part.type === 'same') last.text += part.text;
    else joined.push(part.type === 'same' ? { type: 'same', text: part.text } : part);
  }
  return joined.map((part, index) => {
    const { type, text } = part;
    if (type !== 'same')
      return text.length > LONGEST_CHANGE ? { ...part, text: `${head(text, LONGEST_CHANGE)} …` } : part;
    if (text.length <= 2.5 * CONTEXT) return part;
    const start = index > 0 || joined.length === 1 ? `${head(text, CONTEXT)} ` : '';
    return { type, text: `${start}…${index < joined.length - 1 ? ` ${tail(text, CONTEXT)}` : ''}` };
  });
}

/** A variable's shades, such as `color-accent-soft`, usually follow from it. */
export function leadingVariables({ variables }: NonNullable<Comparison['theme']>) {
  const names = new Set(variables.map(({ name }) => name));
  const follows = (name: string) => {
    const base = name.replace(/-on(?=-)|-(soft|hover)$/, '');
    return [base, base.replace(/^code-/, 'color-')].some((leader) => leader !== name && names.has(leader));
  };
  return {
    leading: variables.filter(({ name }) => !follows(name)),
    following: variables.filter(({ name }) => follows(name)),
  };
}
