import { encodePath, type DocPageData, type PageLink } from '@lectern/theme/model';
import type { Config } from '../config/loadConfig.ts';
import { originalFile } from '../config/locales.ts';
import { compilePage } from '../content/compile/compilePage.ts';
import { pageMarkdown, toMarkdown } from '../content/compile/toMarkdown.ts';
import type { VariableTable } from '../content/variables.ts';
import { MARKDOWN_FILE, relativePath } from '../files/paths.ts';
import { Linker } from '../links/linker.ts';
import type { Problem } from '../model/problem.ts';
import { categoryCards } from './categoryCards.ts';
import { navigationOf, placeIn, type DocsArea } from './docsArea.ts';
import type { Route } from './route.ts';
import type { Doc } from './scanDocs.ts';
import { findDoc } from './sidebars/entries.ts';
import type { Navigation } from './sidebars/navigation.ts';
import type { Entry } from './sidebars/types.ts';
import { urlOf } from '../model/urls.ts';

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

function editUrlOf({ area, source }: Doc, root: string): string | undefined {
  const custom = source.frontMatter.custom_edit_url;
  if (custom !== undefined) return custom ?? undefined;
  return (
    area.editUrl &&
    new URL(`./${encodePath(relativePath(root, source.file))}`, area.editUrl.replace(/\/?$/, '/')).href
  );
}

export function docRoute(
  doc: Doc,
  docsArea: DocsArea,
  tags: PageLink[] | undefined,
  config: Config,
  variables: VariableTable,
): Route {
  const { source, route } = doc;
  const { frontMatter } = source;
  return {
    path: route,
    place: source.placeOf('slug'),
    async load(targets, highlight) {
      const problems: Problem[] = [];
      const links = new Linker(targets, problems, { route, folder: doc.area.folder });
      const navigation = chooseNavigation(doc, docsArea, problems);
      const {
        content,
        markdown = '',
        title,
        titleContent,
        hasRichTitle,
        headings,
        anchors,
        modules,
        searchRecords,
      } = await compilePage(source, {
        config,
        variables,
        links,
        problems,
        components: targets.plugins.components,
        highlight,
        categoryCards: () => categoryCards(navigation?.categoryOf(route) ?? []),
      });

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
            href: urlOf(other.route, config.base),
          }
        );
      }

      const around = navigation?.around(route);
      const isUntranslated =
        config.localeFolder !== '' &&
        MARKDOWN_FILE.test(source.file) &&
        source.file === originalFile(source.file, config.areas);
      const { toc_min_heading_level: min = 2, toc_max_heading_level: max = Math.max(min, 3) } = frontMatter;
      // A README often has a logo or badges above its title.
      const showsOwnTitle =
        hasRichTitle || (!title && headings[0]?.level === 1 && headings[0].text === doc.title);
      const page: DocPageData = {
        kind: 'doc',
        title: title?.text || doc.title,
        titleContent,
        titleId: title?.id,
        hideTitle: title ? undefined : showsOwnTitle || frontMatter.hide_title,
        description: doc.description,
        lead: frontMatter.description,
        fullWidth: frontMatter.full_width,
        content,
        toc: frontMatter.hide_table_of_contents
          ? []
          : headings.filter(({ level }) => level >= min && level <= max),
        sidebar: around?.sidebar,
        breadcrumbs: (route !== '/' && around?.breadcrumbs) || [],
        previous: neighbour('pagination_prev', around?.previous),
        next: neighbour('pagination_next', around?.next),
        editUrl: editUrlOf(doc, config.root),
        language: isUntranslated ? config.i18n?.locales[0] : undefined,
        tags,
        docs: placeIn(docsArea, route, doc.id, config.base),
        frontMatter: source.rawFrontMatter,
      };
      const twin = showsOwnTitle
        ? `${markdown}\n`
        : pageMarkdown(titleContent ?? page.title, page.lead, markdown);
      const image = frontMatter.image && links.file(frontMatter.image, source.placeOf('image')).url;
      return {
        page,
        tabTitle: doc.title,
        image,
        keywords: frontMatter.keywords,
        unlisted: frontMatter.unlisted,
        markdown: MARKDOWN_FILE.test(source.file) ? twin : undefined,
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
    load: ({ config }) => ({
      anchors: new Set(),
      markdown: pageMarkdown(
        entry.generated?.title ?? entry.label,
        entry.description,
        toMarkdown([categoryCards(entry.items ?? [])]),
      ),
      page: {
        kind: 'doc',
        title: entry.generated?.title ?? entry.label,
        description: entry.description,
        lead: entry.description,
        content: [categoryCards(entry.items ?? [])],
        toc: [],
        breadcrumbs: [],
        ...navigationOf(docsArea, path)?.around(path),
        docs: placeIn(docsArea, path, undefined, config.base),
      },
    }),
  };
}
