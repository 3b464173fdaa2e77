import { createAnchors, formatLabel, slugify, type Labels, type PageLink } from '@lectern/theme/model';
import type { Route } from './route.ts';
import type { Doc } from './scanDocs.ts';
import { urlOf } from './urls.ts';

const ALL_TAGS = '/tags/';

interface Tag {
  label: string;
  route: string;
  docs: Doc[];
}

/** The tag pages of the whole site, and each page's links to them. Tags that differ only in case are one. */
export function collectTags(
  docs: Doc[],
  base: string,
  labels: Labels,
): { routes: Route[]; linksByDoc: Map<Doc, PageLink[]> } {
  const tags = new Map<string, Tag>();
  const linksByDoc = new Map<Doc, PageLink[]>();
  const uniqueSlug = createAnchors();
  const linkTo = ({ label, route }: Tag) => ({ label, href: urlOf(route, base) });

  for (const doc of docs) {
    for (const { label, permalink = label } of doc.source.frontMatter.tags ?? []) {
      const key = permalink
        .toLowerCase()
        .replace(/^\/|\/$/g, '')
        .replace(/\s+/g, '-');
      const tag = tags.get(key) ?? {
        label,
        route: `${ALL_TAGS}${uniqueSlug(slugify(key.replaceAll('/', '-')) || 'tag')}/`,
        docs: [],
      };
      tags.set(key, tag);
      if (tag.docs.at(-1) === doc) continue;
      tag.docs.push(doc);
      linksByDoc.set(doc, [...(linksByDoc.get(doc) ?? []), linkTo(tag)]);
    }
  }

  const byLabel = (a: PageLink, b: PageLink) => a.label.localeCompare(b.label, 'en');
  const routes = [...tags.values()].map(({ label, route, docs: tagged }): Route => {
    const pages = tagged.map((doc) => ({
      label: doc.title,
      href: urlOf(doc.route, base),
      description: doc.description,
    }));
    const title = formatLabel(labels.tagTitle, { tag: label });
    return {
      path: route,
      place: tagged[0]?.source.placeOf('tags') ?? { file: '', line: 1 },
      load: () => ({
        page: {
          kind: 'tag',
          title,
          tag: label,
          pages: pages.sort(byLabel),
          allTagsHref: urlOf(ALL_TAGS, base),
        },
      }),
    };
  });

  // A site may have a page of its own about tags.
  if (routes[0] && !docs.some(({ route }) => route === ALL_TAGS)) {
    const summaries = [...tags.values()]
      .map((tag) => ({ ...linkTo(tag), count: tag.docs.length }))
      .sort(byLabel);
    routes.push({
      path: ALL_TAGS,
      place: routes[0].place,
      load: () => ({ page: { kind: 'tags', title: labels.tagsTitle, tags: summaries } }),
    });
  }
  return { routes, linksByDoc };
}
