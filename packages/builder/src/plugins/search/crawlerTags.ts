import { docSearchTag, type PageData } from '@lectern/theme/model';
import type { Site } from '../../node/routes/loadSite.ts';

/** The meta tags that DocSearch's crawler copies into a page's records. A site is crawled before it has a key. */
export function crawlerTags({ config }: Site, page: PageData): [name: string, content?: string][] {
  if (!config.search || page.kind !== 'doc') return [];
  return [
    ['docsearch:language', config.lang],
    ['docsearch:version', page.docs?.version],
    ['docsearch:docusaurus_tag', docSearchTag(page.docs)],
  ];
}
