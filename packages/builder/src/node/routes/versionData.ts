import type { DocsVersion } from '@lectern/theme/model';
import { urlOf, type UrlStyle } from '../model/urls.ts';
import { mainDocIdOf, navigationOf, type DocsArea } from './docsArea.ts';
import { firstPage } from './sidebars/trim.ts';

/** What the theme knows of one version. Every page carries it, so it lists only the main page and `namedDocs`. */
export function versionData(
  docsArea: DocsArea,
  namedDocs: ReadonlySet<string>,
  style: UrlStyle,
): DocsVersion {
  const mainDocId = mainDocIdOf(docsArea) ?? '';
  const docs = [...docsArea.docs.values()]
    .filter(({ id }) => id === mainDocId || namedDocs.has(id))
    .map(({ id, route, title, source }) => ({
      id,
      path: urlOf(route, style),
      label: source.frontMatter.sidebar_label ?? title,
      sidebar: navigationOf(docsArea, route)?.name,
    }));
  const sidebars = [...docsArea.sidebars].map(([name, entries]) => {
    const first = firstPage(entries);
    return [name, { link: first?.href === undefined ? undefined : { label: first.label, href: first.href } }];
  });
  const path = urlOf(docsArea.area.route, style);
  return { ...docsArea.area.version, path, mainDocId, docs, sidebars: Object.fromEntries(sidebars) };
}
