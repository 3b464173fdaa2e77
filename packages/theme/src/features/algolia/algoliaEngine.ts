import type { DocSearchHit } from '@docsearch/react';
import type { LiteClient, SearchParamsObject } from 'algoliasearch/lite';
import type {
  AlgoliaOptions,
  SearchEngine,
  SearchRequest,
  SearchResult,
  SearchVersions,
} from '../../model/index.ts';
import { searchParametersOf } from './algoliaIndex.ts';
import { toMarkedText, toText } from './hitText.ts';
import { hitUrl } from './hitUrl.ts';

export interface AlgoliaEngine extends SearchEngine {
  /** Titles to offer when a query finds nothing. */
  suggest: (versions: SearchVersions | undefined) => Promise<string[]>;
}

const HEADING_LEVELS = ['lvl6', 'lvl5', 'lvl4', 'lvl3', 'lvl2'] as const;

/** The search page and quoted answers, from the index that DocSearch's modal reads. Each record is a result. */
export function algoliaEngine(client: LiteClient, options: AlgoliaOptions): AlgoliaEngine {
  async function find({ query, versions, limit, offset = 0 }: SearchRequest, more: SearchParamsObject) {
    const { results } = await client.searchForHits<DocSearchHit>({
      requests: [
        {
          ...searchParametersOf(options, versions),
          indexName: options.indexName,
          query,
          hitsPerPage: limit,
          page: offset / limit,
          highlightPreTag: '<mark>',
          highlightPostTag: '</mark>',
          snippetEllipsisText: '…',
          ...more,
        },
      ],
    });
    const { hits = [], nbHits = 0 } = results[0] ?? {};
    return { total: nbHits, hits: hits.map((hit) => ({ record: hit, result: toResult(hit) })) };
  }

  function toResult({
    url,
    hierarchy,
    content,
    _highlightResult,
    _snippetResult,
  }: DocSearchHit): SearchResult {
    const marked = (level: keyof typeof hierarchy) =>
      toMarkedText(_highlightResult?.hierarchy?.[level]?.value ?? hierarchy[level] ?? '');
    const level = HEADING_LEVELS.find((name) => hierarchy[name]);
    const href = hitUrl(url, options);
    return {
      href: level ? href.replace(/#.*/, '') : href,
      title: marked(hierarchy.lvl1 ? 'lvl1' : 'lvl0'),
      trail: hierarchy.lvl1 && hierarchy.lvl0 ? [toText(hierarchy.lvl0)] : [],
      hits: [
        {
          href,
          heading: level && marked(level),
          excerpt: toMarkedText(_snippetResult?.content?.value ?? content ?? ''),
        },
      ],
    };
  }

  // An empty query gives the records that the index ranks highest. One answer serves for the whole visit.
  let suggestions: Promise<string[]> | undefined;
  const suggest: AlgoliaEngine['suggest'] = (versions) =>
    (suggestions ??= find({ query: '', versions, limit: 20 }, { analytics: false }).then(
      ({ hits }) => [...new Set(hits.map(({ result }) => result.title.join('')))].slice(0, 3),
      () => [],
    ));

  return {
    suggest,
    async search(request) {
      const { total, hits } = await find(request, { attributesToSnippet: ['content:30'] });
      const results = hits.map(({ result }) => result);
      return { total, results, suggestions: total === 0 ? await suggest(request.versions) : undefined };
    },
    async passages(request) {
      const { hits } = await find(
        // Records of headings have no text to quote.
        { ...request, limit: request.limit * 5 },
        { attributesToSnippet: ['content:70'], removeStopWords: true, removeWordsIfNoResults: 'allOptional' },
      );
      return hits
        .flatMap(({ record: { content }, result: { title, hits: own } }) =>
          content
            ? own.map(({ href, heading, excerpt }) => ({
                href,
                title: title.join(''),
                heading: heading?.join(''),
                text: toText(content),
                excerpt,
              }))
            : [],
        )
        .slice(0, request.limit);
    },
  };
}
