import { createAnchors, formatLabel, type PageLink } from '@lectern/theme/model';
import { TagSet, type Tag } from '../content/TagSet.ts';
import { findFile } from '../files/paths.ts';
import type { Area, Conventions } from '../model/area.ts';
import type { SiteHost } from '../model/pluginHost.ts';
import { problemsOf, type Problem } from '../model/problem.ts';
import type { Route } from '../model/site.ts';
import type { Doc } from './scanDocs.ts';

/** The tags that share one index page, each with the pages that have it. */
interface TagIndex {
  known: TagSet;
  used: Map<Tag, [Doc, ...Doc[]]>;
}

const TAGS_FILES = ['tags.yml', 'tags.yaml'];
const TEXT_KEYS = ['label', 'description', 'permalink'];

const byLabel = (a: PageLink, b: PageLink) => a.label.localeCompare(b.label, 'en');

function describeTags(known: TagSet, area: Area, host: SiteHost, problems: Problem[]): void {
  const { tagsFile, folder, translatedFolder = folder } = area;
  if (tagsFile === false || area.isStandalone) return;
  const names = tagsFile === undefined ? TAGS_FILES : [tagsFile];
  const file = findFile(translatedFolder, names) ?? findFile(folder, names);
  // An old version may be older than the file.
  if (!file && tagsFile !== undefined && area.version.name === 'current')
    problems.push({
      ...host.placeInConfig('docs', tagsFile),
      message: `The tags file, "${tagsFile}", does not exist. Give its path relative to the docs folder.`,
    });
  try {
    if (file) known.describe(host.readData(file, { textKeys: TEXT_KEYS }));
  } catch (error) {
    problems.push(...problemsOf(error));
  }
}

/** The tag pages of the whole site, and each page's links to them. */
export function collectTags(
  docs: Doc[],
  conventions: Conventions,
  host: SiteHost,
  problems: Problem[],
): { routes: Route[]; linksByDoc: Map<Doc, PageLink[]> } {
  const { labels } = host;
  const indexes = new Map<string, TagIndex>();
  const linksByDoc = new Map<Doc, PageLink[]>();
  const uniqueRoute = createAnchors();
  const linkTo = ({ label, route }: Tag) => ({ label, href: host.url(route) });

  function indexOf(area: Area): TagIndex {
    const route = area.tagsRoute ? area.route + area.tagsRoute.slice(1) : conventions.tagsRoute(area);
    const routeOf = (label: string, permalink?: string) => {
      const name = permalink?.replace(/^\/|\/$/g, '') ?? label;
      const slug = permalink && /^[\w-]+(\/[\w-]+)*$/.test(name) ? name : conventions.tagSlug(name);
      return `${uniqueRoute(route + (slug || 'tag'))}/`;
    };
    const index = indexes.get(route) ?? { known: new TagSet(routeOf), used: new Map() };
    indexes.set(route, index);
    return index;
  }

  const tagged = docs.filter(
    ({ source: { frontMatter } }) => frontMatter.tags?.length && !frontMatter.unlisted,
  );
  for (const area of new Set(tagged.map((doc) => doc.area)))
    describeTags(indexOf(area).known, area, host, problems);
  for (const doc of tagged) {
    const { known, used } = indexOf(doc.area);
    const tags = known.of(doc.source.frontMatter);
    for (const tag of tags) if (!used.get(tag)?.push(doc)) used.set(tag, [doc]);
    linksByDoc.set(doc, tags.map(linkTo));
  }

  function tagRoute({ label, route, description }: Tag, withTag: [Doc, ...Doc[]], index: string): Route {
    const pages = withTag
      .map((doc) => ({ label: doc.title, href: host.url(doc.route), description: doc.description }))
      .sort(byLabel);
    const title = formatLabel(labels.tagTitle, { tag: label });
    const data = {
      kind: 'tag',
      title,
      description,
      tag: label,
      pages,
      allTagsHref: host.url(index),
    } as const;
    return { path: route, place: withTag[0].source.placeOf('tags'), load: () => ({ data }) };
  }

  const routes = [...indexes].flatMap(([index, { used }]): Route[] => {
    const own = [...used].map(([tag, withTag]) => tagRoute(tag, withTag, index));
    // A site may have a page of its own about tags.
    if (!own[0] || docs.some(({ route }) => route === index)) return own;
    const summaries = [...used].map(([tag, { length }]) => ({ ...linkTo(tag), count: length })).sort(byLabel);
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
