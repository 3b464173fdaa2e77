import { createAnchors, formatLabel, type Labels, type PageLink } from '@lectern/theme/model';
import type { Conventions } from '../model/area.ts';
import type { Route } from '../model/site.ts';
import { urlOf } from '../model/urls.ts';
import type { Doc } from './scanDocs.ts';

interface Tag {
  label: string;
  route: string;
  /** The first page that has it. */
  first: Doc;
  docs: Set<Doc>;
}

const byLabel = (a: PageLink, b: PageLink) => a.label.localeCompare(b.label, 'en');

/** The tag pages of the whole site, and each page's links to them. Tags that differ only in case are one. */
export function collectTags(
  docs: Doc[],
  base: string,
  conventions: Conventions,
  labels: Labels,
): { routes: Route[]; linksByDoc: Map<Doc, PageLink[]> } {
  const tagsByIndex = new Map<string, Map<string, Tag>>();
  const linksByDoc = new Map<Doc, PageLink[]>();
  const uniqueRoute = createAnchors();
  const linkTo = ({ label, route }: Tag) => ({ label, href: urlOf(route, base) });

  for (const doc of docs) {
    const { tags: written = [], unlisted } = doc.source.frontMatter;
    for (const { label, permalink } of unlisted ? [] : written) {
      const index = conventions.tagsRoute(doc.area);
      const tags = tagsByIndex.get(index) ?? new Map<string, Tag>();
      const name = permalink?.replace(/^\/|\/$/g, '') ?? label;
      const key = name.toLowerCase().replace(/\s+/g, '-');
      const slug =
        (permalink && /^[\w-]+(\/[\w-]+)*$/.test(name) ? name : conventions.tagSlug(name)) || 'tag';
      const tag = tags.get(key) ?? {
        label,
        route: `${uniqueRoute(index + slug)}/`,
        first: doc,
        docs: new Set(),
      };
      tagsByIndex.set(index, tags.set(key, tag));
      if (!tag.docs.has(doc)) linksByDoc.set(doc, [...(linksByDoc.get(doc) ?? []), linkTo(tag)]);
      tag.docs.add(doc);
    }
  }

  function tagRoute({ label, route, first, docs: tagged }: Tag, index: string): Route {
    const pages = [...tagged]
      .map((doc) => ({ label: doc.title, href: urlOf(doc.route, base), description: doc.description }))
      .sort(byLabel);
    const title = formatLabel(labels.tagTitle, { tag: label });
    const data = { kind: 'tag', title, tag: label, pages, allTagsHref: urlOf(index, base) } as const;
    return { path: route, place: first.source.placeOf('tags'), load: () => ({ data }) };
  }

  const routes = [...tagsByIndex].flatMap(([index, tags]): Route[] => {
    const own = [...tags.values()].map((tag) => tagRoute(tag, index));
    // A site may have a page of its own about tags.
    if (!own[0] || docs.some(({ route }) => route === index)) return own;
    const summaries = [...tags.values()]
      .map((tag) => ({ ...linkTo(tag), count: tag.docs.size }))
      .sort(byLabel);
    return [
      ...own,
      {
        path: index,
        place: own[0].place,
        load: () => ({ data: { kind: 'tags', title: labels.tagsTitle, tags: summaries } }),
      },
    ];
  });
  return { routes, linksByDoc };
}
