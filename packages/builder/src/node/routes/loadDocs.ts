import { isFolder } from '../files/paths.ts';
import type { Setup } from '../model/config.ts';
import type { SiteHost } from '../model/pluginHost.ts';
import type { Problem } from '../model/problem.ts';
import type { Route } from '../model/site.ts';
import { categoryRoute, docRoute } from './docRoutes.ts';
import { loadDocsArea, sidebarEntries, type DocsArea } from './docsArea.ts';
import { scanDocs, type Doc } from './scanDocs.ts';
import type { Sources } from './Sources.ts';
import { collectTags } from './tags.ts';

interface Docs {
  /** Without the folder of stand-alone pages. */
  areas: DocsArea[];
  docs: Doc[];
  drafts: Doc[];
  /** Those of the pages, the categories and the tags. */
  routes: Route[];
}

/** Reads the docs areas and the stand-alone pages. `claimed` has the files and folders that plugins make pages of. */
export async function loadDocs(
  setup: Setup,
  sources: Sources,
  claimed: string[],
  host: SiteHost,
  problems: Problem[],
): Promise<Docs> {
  const { config, flags, locale } = setup;
  const scanned = locale.areas.flatMap((area) => scanDocs(area, setup, sources, claimed, problems));
  const isDraft = ({ source }: Doc) => !flags.dev && Boolean(source.frontMatter.draft);
  const drafts = scanned.filter(isDraft);
  const docs = scanned.filter((doc) => !isDraft(doc));
  const tags = collectTags(docs, config.conventions, host, problems);

  const areas: DocsArea[] = [];
  const routes: Route[] = [];
  for (const area of locale.areas) {
    const own = docs.filter((doc) => doc.area === area);
    // A site that is only a blog has no docs.
    const isOptional = area.isStandalone || (area.folder === config.root && claimed.length > 0);
    const isMissing = !isFolder(area.folder);
    if (isMissing)
      problems.push({
        file: area.folder,
        line: 1,
        message: 'This folder is missing. Restore it. If it has moved, update the config and restart.',
      });
    if (own.length === 0 && isOptional) continue;
    if (own.length === 0 && !isMissing)
      problems.push({
        file: area.folder,
        line: 1,
        message: `This folder has no pages. Add a .md or .mdx file that is not a draft${area.include || area.exclude ? ', or check "include" and "exclude"' : ''}.`,
      });
    const ownDrafts = drafts.filter((doc) => doc.area === area);
    // Without the folder, every id in the sidebars would be reported too.
    const docsArea = await loadDocsArea(area, own, ownDrafts, setup, isMissing ? [] : problems);
    if (!area.isStandalone) areas.push(docsArea);
    for (const doc of own) routes.push(docRoute(doc, docsArea, tags.linksByDoc.get(doc)));
    for (const entry of sidebarEntries(docsArea)) {
      if (entry.generated && entry.route) routes.push(categoryRoute(entry.route, entry, docsArea));
    }
  }
  for (const docsArea of areas) docsArea.versions = areas.filter(({ area }) => area.id === docsArea.area.id);
  return { areas, docs, drafts, routes: [...routes, ...tags.routes] };
}
