import type { DocPageData, PageLink } from '@lectern/theme/model';
import { CompileCache } from '../cache/CompileCache.ts';
import { pageMarkdown, toMarkdown } from '../content/compile/toMarkdown.ts';
import { MARKDOWN_FILE } from '../files/paths.ts';
import { originalFile } from '../files/translations.ts';
import { Linker } from '../links/linker.ts';
import type { Area } from '../model/area.ts';
import type { HeadTag } from '../model/headTag.ts';
import type { Problem } from '../model/problem.ts';
import type { Route } from '../model/site.ts';
import { urlOf } from '../model/urls.ts';
import { categoryCards } from './categoryCards.ts';
import { compileFile } from './compileFile.ts';
import { navigationOf, docsPlaceOf, type DocsArea } from './docsArea.ts';
import { pageIcon } from './pageIcon.ts';
import type { Doc } from './scanDocs.ts';
import { findDoc } from './sidebars/entries.ts';
import type { Navigation } from './sidebars/navigation.ts';
import type { Entry } from './sidebars/types.ts';

function chooseNavigation(
  { route, source }: Doc,
  docsArea: DocsArea,
  problems: Problem[],
): Navigation | undefined {
  const wanted = source.frontMatter.displayed_sidebar;
  if (wanted === undefined) return navigationOf(docsArea, route);
  const navigation = docsArea.navigations.find(({ name }) => name === wanted);
  if (wanted !== null && !navigation) {
    const message = `"displayed_sidebar" must be one of ${[...docsArea.sidebars.keys()].join(', ')}, or null, not "${wanted}".`;
    problems.push({ ...source.placeOf('displayed_sidebar'), message });
  }
  return navigation;
}

/** What an area's settings add to the head of each of its pages. */
const headOf = ({ noIndex }: Area): HeadTag[] =>
  noIndex ? [{ tag: 'meta', attributes: { name: 'robots', content: 'noindex, nofollow' } }] : [];

function standsForFolder({ source: { frontMatter }, area, isIndex, relativeFile }: Doc): boolean {
  if (frontMatter.slug !== undefined) return /(^|\/)\.{0,2}$/.test(frontMatter.slug);
  return area.isStandalone ? /(^|\/)index\.\w+$/.test(relativeFile) : isIndex;
}

export function docRoute(doc: Doc, docsArea: DocsArea, tags: PageLink[] | undefined): Route {
  const { source, route, area } = doc;
  const { frontMatter } = source;
  const isMarkdown = MARKDOWN_FILE.test(source.file);
  const version = area.isStandalone ? undefined : area.version.name;
  // A React page is its own layout, with no place for a link or a date.
  const home = isMarkdown ? { ...area, route, version } : { folder: area.folder, route };
  return {
    path: route,
    place: source.placeOf('slug'),
    file: source.file,
    title: frontMatter.unlisted ? undefined : doc.title,
    isIndex: standsForFolder(doc),
    isDoc: !doc.area.isStandalone,
    async load(site, highlight) {
      const { locale } = site;
      const problems: Problem[] = [];
      const links = new Linker(site.targets, problems, { route, folder: doc.area.folder });
      const navigation = chooseNavigation(doc, docsArea, problems);
      const cache = CompileCache.of(site);
      const { tabTitle, image, keywords, unlisted, markdown, searchRecords, modules, anchors, ...shown } =
        await compileFile(
          { ...doc, home },
          {
            site,
            links,
            problems,
            highlight,
            categoryCards: () => categoryCards(navigation?.categoryOf(route) ?? []),
          },
          cache && ((page, settings) => cache.compile(page, settings, links)),
        );

      function neighbour(
        key: 'pagination_prev' | 'pagination_next',
        inSidebar: PageLink | undefined,
      ): PageLink | undefined {
        const id = frontMatter[key];
        if (id === undefined) return inSidebar;
        const other = id === null ? undefined : findDoc(id, source.placeOf(key), { ...docsArea, problems });
        const labels = other?.source.frontMatter;
        return (
          other && {
            label: labels?.pagination_label ?? labels?.sidebar_label ?? other.title,
            href: urlOf(other.route, locale),
          }
        );
      }

      const around = navigation?.around(route);
      const isUntranslated =
        locale.folder !== '' && isMarkdown && source.file === originalFile(source.file, locale.areas);
      const data: DocPageData = {
        kind: 'doc',
        ...shown,
        icon: pageIcon(source, problems),
        fullWidth: frontMatter.full_width,
        sidebar: around?.sidebar,
        breadcrumbs: (route !== '/' && around?.breadcrumbs) || [],
        previous: neighbour('pagination_prev', around?.previous),
        next: neighbour('pagination_next', around?.next),
        hideBreadcrumbs: area.breadcrumbs === false || undefined,
        language: isUntranslated ? locale.i18n?.locales[0] : undefined,
        tags,
        docs: docsPlaceOf(docsArea, route, doc.id, locale),
      };
      cache?.adopt(data);
      return {
        data,
        head: headOf(area),
        tabTitle,
        image,
        keywords,
        unlisted,
        markdown: isMarkdown ? markdown : undefined,
        searchRecords,
        modules,
        anchors,
        anchorLinks: links.anchorLinks,
        problems,
      };
    },
  };
}

/** The page of a category that has none of its own: a card for each item. */
export function categoryRoute(path: string, entry: Entry, docsArea: DocsArea): Route {
  return {
    path,
    place: entry.place,
    title: entry.generated?.title ?? entry.label,
    load: ({ locale }) => ({
      anchors: new Set(),
      head: headOf(docsArea.area),
      markdown: pageMarkdown(
        entry.generated?.title ?? entry.label,
        entry.description,
        toMarkdown([categoryCards(entry.items ?? [])]),
      ),
      data: {
        kind: 'doc',
        title: entry.generated?.title ?? entry.label,
        description: entry.description,
        lead: entry.description,
        content: [categoryCards(entry.items ?? [])],
        toc: [],
        breadcrumbs: [],
        hideBreadcrumbs: docsArea.area.breadcrumbs === false || undefined,
        ...navigationOf(docsArea, path)?.around(path),
        docs: docsPlaceOf(docsArea, path, undefined, locale),
      },
    }),
  };
}
