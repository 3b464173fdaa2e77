import type { SearchProvider } from '@lectern/theme';
import type { SearchResult } from '@lectern/theme/model';
import { PATHS } from './sampleSite.ts';

const sections = [
  [
    PATHS.guide,
    'Guides',
    'Custom domains',
    'Serve an app under a domain of your own, with a certificate that renews itself.',
  ],
  [PATHS.api, 'API', 'Add a domain', 'Adds a domain to an app, and orders its certificate.'],
  [PATHS.blog, 'Blog', 'A preview for every branch', 'Each preview gets a domain and a database of its own.'],
  [PATHS.home, 'Get started', 'Overview', 'Deploy an app, add a domain, and call the API.'],
] as const;

function find(query: string): SearchResult[] {
  const words = query.match(/\w{2,}/g);
  if (!words) return [];
  const mark = (text: string) => text.split(new RegExp(`(${words.join('|')})`, 'i'));
  return sections
    .filter(([, , title, text]) => mark(`${title} ${text}`).length > 1)
    .map(([href, group, title, text]) => ({
      href,
      title: mark(title),
      trail: [group],
      hits: [{ href, excerpt: mark(text) }],
    }));
}

const provider: SearchProvider = {
  async search({ query }) {
    const results = find(query);
    return { results, total: results.length };
  },
  passages: async ({ query, limit }) =>
    find(query)
      .flatMap(({ href, title, hits }) =>
        hits.map(({ excerpt }) => ({ href, title: title.join(''), text: excerpt.join(''), excerpt })),
      )
      .slice(0, limit),
};

/** Searches the sample pages. */
export const loadSampleSearch = async () => provider;
