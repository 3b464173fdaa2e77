import { escapeRegExp } from 'es-toolkit';
import { fieldOf } from '../../../toolkit.ts';
import type { Omissions } from './Omissions.ts';
import type { Settings } from './Settings.ts';

const SAME_KEYS =
  'appId apiKey indexName contextualSearch externalUrlRegex placeholder translations searchParameters'.split(
    ' ',
  );

function mapAskAi(given: unknown, omissions: Omissions): unknown {
  if (!given) return false;
  if (fieldOf(given, 'agentId') ?? fieldOf(given, 'endpoint')) return given;
  const message =
    'Ask AI is left out: "askAi" names an assistant, and DocSearch 5 needs an agent. Create one in Algolia’s Agent Studio, and write askAi: { agentId: "…" }.';
  omissions.explain('warning', message, 'algolia', 'askAi');
  return false;
}

/** Algolia's search where the theme's config has it, and else local search. Neither gains an Ask AI that the site did not have. */
export function mapSearch(theme: Settings, omissions: Omissions): Record<string, unknown> {
  const algolia = theme.part('algolia');
  const replace = algolia.get('replaceSearchResultPathname');
  const from = fieldOf(replace, 'from');
  return {
    ...algolia.pick(...SAME_KEYS),
    searchPagePath: algolia.isNull('searchPagePath') ? false : algolia.get('searchPagePath'),
    replaceSearchResultPathname:
      typeof from === 'string' ? { from: escapeRegExp(from), to: fieldOf(replace, 'to') } : replace,
    askAi: mapAskAi(algolia.get('askAi'), omissions),
  };
}
