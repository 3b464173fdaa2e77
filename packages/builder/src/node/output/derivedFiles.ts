import { llmsFiles } from '../../plugins/llms/llms.ts';
import { sitemap } from '../../plugins/sitemap/sitemap.ts';
import type { Site } from '../routes/loadSite.ts';
import type { LoadedPage } from '../routes/route.ts';
import { searchFiles } from '../../plugins/search/searchFiles.ts';

type Files = [path: string, content: string][];

/** Files that are made from all the pages together. The dev server makes them when one is first asked for. */
export interface Derivation {
  /** Whether a path, such as `/sitemap.xml`, may be one of these files. */
  owns(path: string): boolean;
  make(site: Site, pages: ReadonlyMap<string, LoadedPage>): Files | Promise<Files>;
}

export const derivations: Derivation[] = [
  llmsFiles,
  searchFiles,
  {
    owns: (path) => path === '/sitemap.xml',
    make: (site, pages) => [['/sitemap.xml', sitemap(site, pages)]],
  },
];
