import { fileURLToPath } from 'node:url';
import { docSearchTag, type DocPageData } from '@lectern/theme/model';
import { z, type HeadTag, type LecternPlugin } from '../../toolkit.ts';
import { searchSchema, type SearchOptions } from './config.ts';
import { Indexer, PAGES_FOR_THREAD } from './Indexer.ts';
import { checkSetting } from './pageWeight.ts';
import { hasIndex, searchFiles, searchOutputs } from './searchFiles.ts';
import { withSearch } from './withSearch.ts';

const providerFile = (name: string) => fileURLToPath(new URL(`browser/${name}.js`, import.meta.url));

/** The meta tags for DocSearch's crawler. Local search has them too, since a site is crawled before it has a key. */
function crawlerTags({ docs }: DocPageData, language: string): HeadTag[] {
  return Object.entries({ language, version: docs?.version, docusaurus_tag: docSearchTag(docs) }).flatMap(
    ([name, content]) => (content ? { tag: 'meta', attributes: { name: `docsearch:${name}`, content } } : []),
  );
}

/** The search index, the page of results and the navbar's search field, for local search or Algolia's. */
export function search(): LecternPlugin {
  let options: SearchOptions | false = false;
  /** The route of the page of results, by locale. */
  const resultRoutes = new Map<string, string | false>();
  /** Started for the locale that is being built. */
  let indexer: Indexer | undefined;
  let pageCount = 0;
  return {
    name: 'search',
    configKeys: ['search'],
    onConfig(tools) {
      options = tools.check(z.object({ search: searchSchema }), tools.config, 'The config')?.search ?? false;
    },
    onLoaded({ isTaken }, site) {
      let route = options && options.searchPagePath;
      // Where the site has something of its own at the path, the page moves to `…-results/`.
      while (route && isTaken(route)) route = `${route.slice(0, -1)}-results/`;
      resultRoutes.set(site.locale.code, route);
      const page = { title: site.labels.searchDocumentation, content: [], unlisted: true };
      return {
        pages: route ? [{ route, place: site.placeInConfig('search'), load: () => page }] : [],
        outputs: options ? searchOutputs(options) : [],
        // It is named even with search off, where it never loads, so that the site can use the prebuilt shell.
        searchProvider: providerFile(options && options.algolia ? 'hostedProvider' : 'localProvider'),
        siteData: (data) => withSearch(data, options, route, site),
      };
    },
    onPage(page, site) {
      const { locale } = site;
      if (options && hasIndex(options) && site.cacheFolder && ++pageCount === PAGES_FOR_THREAD)
        indexer = new Indexer(site);
      if (options) checkSetting(page, site);
      if (page.route === resultRoutes.get(locale.code))
        page.data = { kind: 'search', title: page.data.title };
      else if (options && page.data.kind === 'doc') page.head.push(...crawlerTags(page.data, locale.code));
    },
    onFinish({ pages }, site) {
      const started = indexer;
      indexer = undefined;
      pageCount = 0;
      return options ? searchFiles(pages, options, site, started) : undefined;
    },
  };
}
