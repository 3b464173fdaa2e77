import { slugify } from '@lectern/theme/model';
import { fieldOf } from '../../model/fieldOf.ts';
import type { Area } from '../../model/area.ts';
import type { Config } from '../../model/config.ts';
import type { Place, Problem } from '../../model/problem.ts';
import type { CategorySettings } from '../../model/sidebars.ts';
import { didYouMean } from '../../model/suggest.ts';
import type { Suggestions } from '../../model/Suggestions.ts';
import { routeFrom } from '../../model/urls.ts';
import { pageIconName } from '../pageIcon.ts';
import type { Doc } from '../scanDocs.ts';
import { withIconAndBadge } from './iconAndBadge.ts';
import type { Entry } from './types.ts';

/** What is needed to resolve a sidebar, whether it is written by hand or generated. */
export interface SidebarContext {
  area: Area;
  config: Pick<Config, 'conventions' | 'placeOf'>;
  /** The published pages by id. */
  docs: Map<string, Doc>;
  draftIds: Set<string>;
  /** Makes the slugs of generated pages unique. */
  uniqueSlug: (slug: string) => string;
  translate: (text: string) => string;
  suggestions: Suggestions;
  problems: Problem[];
}

export function iconOf(customProps: unknown): string | undefined {
  const icon = fieldOf(customProps, 'icon');
  return typeof icon === 'string' ? icon : undefined;
}

/** The page with this id. An unknown id is reported, but that of a draft is not. */
export function findDoc(
  id: string,
  place: Place,
  { area, docs, draftIds, suggestions, problems }: SidebarContext,
): Doc | undefined {
  // Older tools put the version before each id when they saved a version's sidebars.
  const prefix = `version-${area.version.name}/`;
  const ownId = (id.startsWith(prefix) ? id.slice(prefix.length) : id).normalize();
  const doc = docs.get(id.normalize()) ?? docs.get(ownId);
  if (!doc && !draftIds.has(ownId)) {
    const advice = didYouMean(
      suggestions.nearest(id, 'ids', () => docs.keys()),
      "An id is the file's path without its extension or number prefixes.",
    );
    problems.push({ ...place, kind: 'brokenLink', message: `No page has the id "${id}". ${advice}` });
  }
  return doc;
}

export const isListed = (doc: Doc) => !doc.source.frontMatter.unlisted;

export function docEntry(doc: Doc, context: SidebarContext, label?: string): Entry {
  const { frontMatter, file } = doc.source;
  const entry: Entry = {
    type: 'link',
    label: frontMatter.sidebar_label ?? label ?? doc.title,
    place: { file, line: 1 },
    route: doc.route,
    doc,
    description: doc.description,
    icon: iconOf(frontMatter.sidebar_custom_props) ?? pageIconName(doc.source.rawFrontMatter),
    customProps: frontMatter.sidebar_custom_props,
    className: frontMatter.sidebar_class_name,
  };
  const { sidebar_icon: icon, sidebar_badge: badge } = frontMatter;
  return withIconAndBadge(
    entry,
    { icon, badge },
    icon ? doc.source.placeOf('sidebar_icon') : entry.place,
    context,
  );
}

/** A category, or a plain link if it has a page and no items, or nothing if it has neither. */
export function categoryEntry(
  label: string,
  settings: CategorySettings,
  items: Entry[],
  doc: Doc | undefined,
  place: Place,
  context: SidebarContext,
): Entry[] {
  const own = doc && isListed(doc) ? docEntry(doc, context) : undefined;
  const { collapsible = context.area.collapsible ?? true, collapsed = context.area.collapsed ?? true } =
    settings;
  const entry: Entry = {
    ...own,
    type: 'category',
    label: context.translate(label),
    place,
    description: settings.description ? context.translate(settings.description) : own?.description,
    icon: iconOf(settings.customProps) ?? own?.icon,
    customProps: settings.customProps ?? own?.customProps,
    className: settings.className ?? own?.className,
    collapsible,
    collapsed: collapsible && collapsed,
    items,
  };
  if (settings.link?.type === 'generated-index') {
    const { slug, title, description } = settings.link;
    const path = slug ?? `category/${context.uniqueSlug(slugify(label) || 'section')}`;
    entry.route = context.area.route + routeFrom(path).slice(1);
    entry.generated = { title: title && context.translate(title) };
    entry.description = description ? context.translate(description) : entry.description;
  }
  const marked = withIconAndBadge(entry, settings, place, context);
  if (items.length > 0) return [marked];
  return entry.route ? [{ ...marked, type: 'link', items: undefined }] : [];
}
