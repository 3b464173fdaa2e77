import type { JsonObject } from './content.ts';

/** Plain text, cut at the edges of its matches: the parts at odd positions are the ones that matched. */
export type MarkedText = string[];

/** The version to search in each docs area, by the area's id. Areas that are left out are searched whole. */
export type SearchVersions = Record<string, string>;

export interface SearchRequest {
  query: string;
  versions?: SearchVersions;
  /** How many results to return. */
  limit: number;
  /** How many to skip first: a multiple of `limit`. */
  offset?: number;
  /** An engine may stop short of `limit` once its results hold this many hits. */
  enoughHits?: number;
}

/**
 * How much of a query was found, from 0 to 1. Rare words count for more than common ones, and a word that the site
 * lacks counts most. A corrected typo or a synonym counts in part.
 */
export interface SearchCoverage {
  /** In the section, its heading and the page's title. */
  section: number;
  /** Anywhere on the page. */
  page: number;
  /** In the section's heading, the page's title or its keywords, which say what the text is about. */
  subject: number;
}

/** A part of a page that matched. */
export interface SearchHit {
  href: string;
  /** Only local search gives it. */
  coverage?: SearchCoverage;
  /** Left out for the top of the page. */
  heading?: MarkedText;
  excerpt: MarkedText;
}

/** A page that matched. */
export interface SearchResult {
  href: string;
  title: MarkedText;
  /** The sidebar categories above the page. */
  trail: string[];
  /** The best first. There is at least one. */
  hits: SearchHit[];
}

export interface SearchResults {
  results: SearchResult[];
  /** How many there are, beyond `limit` too. */
  total: number;
  /** When nothing was found, queries that would find something. */
  suggestions?: string[];
}

/** A section of a page, word for word. */
export interface Passage {
  href: string;
  title: string;
  heading?: string;
  text: string;
  code?: string;
  /** The section with its lists, code and callouts. It is shown in place of `excerpt` and `code`. */
  markdown?: string;
  /** Set when `markdown` leaves out a part of the section. */
  isCut?: boolean;
  /** The few sentences of it that are most relevant to the question. */
  excerpt: MarkedText;
  /** Only local search gives it. */
  coverage?: SearchCoverage;
}

/** What the docs say to a question, in their own words. */
export interface Quotation {
  /** Those that answer it. There are none if nothing matches well. */
  passages: Passage[];
  /** Other places that match, if only in part. */
  related: Pick<Passage, 'href' | 'title' | 'heading'>[];
}

/** What finds things. Links in its answers carry the base path. */
export interface SearchEngine {
  search(request: SearchRequest): Promise<SearchResults>;
  /** The passages that best answer a question. */
  passages(request: SearchRequest): Promise<Passage[]>;
  /** Called when search opens, before there is a query. */
  prepare?(): void;
}

/** An Algolia DocSearch index, and how to show it. */
export interface AlgoliaOptions {
  appId: string;
  /** The search-only key. Every reader can see it. */
  apiKey: string;
  indexName: string;
  /** Results whose URL matches keep it. All others become paths on this site. */
  externalUrlRegex?: string;
  /** Rewrites the path of each result. `from` is a regular expression. */
  replaceSearchResultPathname?: { from: string; to: string };
  /** Sent with every query. */
  searchParameters?: JsonObject;
  /** DocSearch's own strings, as `{ modal: … }`. They win over the theme's labels. */
  translations?: JsonObject;
  /** DocSearch's own Ask AI: the id of an Algolia agent, or DocSearch's `askAi` object. */
  askAi?: string | ({ agentId: string } & JsonObject);
  /** The `language` facet that contextual search keeps to. */
  language?: string;
  /** The origin of a proxy to send queries to, in place of Algolia's servers. */
  serverUrl?: string;
}

/** How a site's search behaves, whichever provider is behind it. */
export interface SearchSettings {
  placeholder?: string;
  /** The page that lists all results. Without one, nothing links to it. */
  pagePath?: string;
  /** `false` searches every version. */
  contextualSearch?: boolean;
  /** Where “Let us know.” leads. `{query}` stands for the query. */
  missingResultsUrl?: string;
  /** `false` removes Ask AI. Without an endpoint, it quotes the docs. */
  askAi?: false | { endpoint?: string };
  /** What the builder makes the hosted provider from. */
  algolia?: AlgoliaOptions;
}

/**
 * The longest query, in characters.
 * @internal
 */
export const MAX_QUERY_LENGTH = 200;

/**
 * The facet value that DocSearch's records carry for a version of a docs area, or for a page outside any.
 * @internal
 */
export const docSearchTag = (docs?: { area: string; version: string }) =>
  docs ? `docs-${docs.area}-${docs.version}` : 'default';
