import type { AlgoliaOptions, Json } from '@lectern/theme/model';
import { fieldOf, isPlainPath, oneOf, patternSchema, withSlashes, z } from '../../toolkit.ts';

/** With `appId`, `apiKey` and `indexName`, search is Algolia's. Without them it is local. */
export interface SearchConfig extends Partial<Omit<AlgoliaOptions, 'askAi' | 'language'>> {
  placeholder?: string;
  /** Where the page of all results is served, `search` by default. `false` leaves it out. */
  searchPagePath?: string | false;
  /** Whether results keep to the reader's language and docs versions. `true` by default. */
  contextualSearch?: boolean;
  /** Where “Let us know.” leads when nothing is found. `{query}` stands for the query. */
  missingResultsUrl?: string;
  /** An endpoint that generates answers, an Algolia agent, or `false` for no Ask AI. By default it quotes the docs. */
  askAi?: false | { endpoint: string } | AlgoliaOptions['askAi'];
  /** Groups of words or phrases that find one another in local search, such as `['k8s', 'kubernetes']`. */
  synonyms?: string[][];
  /** Writes `algolia-records.json` into the output, for upload to an index. */
  writeRecords?: boolean;
}

/** An environment variable that is set but empty counts as absent. */
const text = z
  .string()
  .trim()
  .transform((value) => value || undefined)
  .optional();
const off = z.literal(false);
const json = z.custom<Json>();
const jsonObject = z.record(z.string(), json);

const pattern = z.preprocess((value) => (value instanceof RegExp ? value.source : value), patternSchema);

const endpoint = z
  .string()
  .regex(/^(https?:\/\/|\/(?!\/))\S+$/, 'must be a path such as "/api/ask", or a full URL.');

const askAi = oneOf<
  undefined | false | { endpoint: string } | { agent: NonNullable<AlgoliaOptions['askAi']> }
>((value) => {
  if (typeof value === 'boolean') return off;
  if (typeof value === 'string')
    return text.transform((agent) => (agent === undefined ? undefined : { agent }));
  if (fieldOf(value, 'agentId') !== undefined)
    return z
      .object({ agentId: z.string().trim() })
      .catchall(json)
      .transform((agent) => ({ agent }));
  if (fieldOf(value, 'assistantId') === undefined) return z.strictObject({ endpoint });
  return z.never(
    'names an assistant, and DocSearch 5 needs an agent. Create one in Algolia’s Agent Studio, and give its "agentId".',
  );
});

const pagePath = z
  .string()
  .refine((path) => isPlainPath(path) && /[^/]/.test(path), 'must be a path such as "search", or false.')
  .transform(withSlashes);

const GROUP = 'must be a list of 2 to 50 words or phrases that mean the same, such as ["k8s", "kubernetes"].';
const synonym = z
  .string()
  .max(60)
  .regex(/[\p{L}\p{N}]/u, 'must have a letter or a digit.');
const synonyms = z.array(z.array(synonym, GROUP).min(2, GROUP).max(50, GROUP)).max(1000);

const options = z
  .strictObject({
    placeholder: text,
    searchPagePath: oneOf<string | false>((value) => (value === false ? off : pagePath)).default('/search/'),
    contextualSearch: z.boolean().optional(),
    missingResultsUrl: text,
    askAi: askAi.optional(),
    synonyms: synonyms.optional(),
    writeRecords: z.boolean().optional(),
    appId: text,
    apiKey: text,
    indexName: text,
    externalUrlRegex: pattern.optional(),
    replaceSearchResultPathname: z.strictObject({ from: pattern, to: z.string() }).optional(),
    searchParameters: jsonObject.optional(),
    translations: jsonObject.optional(),
    serverUrl: z
      .url({ protocol: /^https?$/, error: 'must be a URL, such as "https://search.example.com".' })
      .optional(),
  } satisfies Record<keyof SearchConfig, z.ZodType>)
  .transform((given, context) => {
    const {
      placeholder,
      searchPagePath,
      contextualSearch,
      missingResultsUrl,
      askAi: ask,
      synonyms: groups,
      writeRecords,
      ...hosted
    } = given;
    const { appId, apiKey, indexName } = hosted;
    const agent = ask && 'agent' in ask ? ask.agent : undefined;
    const algolia =
      appId && apiKey && indexName ? { ...hosted, appId, apiKey, indexName, askAi: agent } : undefined;
    if (!algolia && (appId ?? apiKey ?? indexName ?? agent)) {
      const missing = Object.entries({ appId, apiKey, indexName }).flatMap(([key, value]) =>
        value ? [] : `"${key}"`,
      );
      context.addIssue({
        code: 'custom',
        message: `needs ${missing.join(' and ')} too, to search with Algolia.`,
      });
    }
    return {
      placeholder,
      searchPagePath,
      contextualSearch,
      missingResultsUrl,
      synonyms: groups,
      writeRecords,
      algolia,
      hasAskAi: ask !== false,
      endpoint: ask && 'endpoint' in ask ? ask.endpoint : undefined,
    };
  });

export type SearchOptions = z.output<typeof options>;

export const searchSchema = oneOf<false | SearchOptions>((value) => {
  if (value === false) return off;
  return value === true ? z.preprocess(() => ({}), options) : options;
}).prefault({});
