import { formatCount } from '../../../toolkit.ts';
import { breakingChanges, pagesThatLookDifferent, type Comparison } from '../compare/comparison.ts';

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
      pagesThatLookDifferent(comparison).length,
      'page looks different',
      'pages look different',
    ),
  ];
}
