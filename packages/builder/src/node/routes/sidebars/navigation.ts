import type { DocPageData, PageLink, SidebarItem } from '@lectern/theme/model';
import { createTrimmer } from './trim.ts';
import type { Entry } from './types.ts';

export function allEntries(entries: Entry[]): Entry[] {
  return entries.flatMap((entry) => [entry, ...allEntries(entry.items ?? [])]);
}

export type Surroundings = Pick<DocPageData, 'sidebar' | 'breadcrumbs' | 'previous' | 'next'>;

/** Answers where each page stands in one sidebar. */
export class Navigation {
  readonly name: string;
  readonly entries: Entry[];
  /** The sidebar's own pages, in reading order, each with the categories above it. */
  private readonly trails: Entry[][] = [];
  private readonly indexByRoute = new Map<string, number>();
  private readonly trim: (trail: Entry[]) => SidebarItem[];

  constructor(name: string, entries: Entry[], branches: Map<string, SidebarItem[]>) {
    this.name = name;
    this.entries = entries;
    this.trim = createTrimmer(name, entries, branches);
    const visit = (list: Entry[], above: Entry[]) => {
      for (const entry of list) {
        if (entry.route !== undefined && !this.has(entry.route))
          this.indexByRoute.set(entry.route, this.trails.push([...above, entry]) - 1);
        if (entry.items) visit(entry.items, [...above, entry]);
      }
    };
    visit(entries, []);
  }

  has(route: string): boolean {
    return this.indexByRoute.has(route);
  }

  labelOf(route: string): string | undefined {
    return this.trails[this.indexByRoute.get(route) ?? NaN]?.at(-1)?.label;
  }

  around(route: string): Surroundings {
    const index = this.indexByRoute.get(route) ?? NaN;
    const trail = this.trails[index] ?? [];
    return {
      sidebar: { name: this.name, items: this.trim(trail) },
      breadcrumbs: trail.map(({ label, href }) => ({ label, href })),
      previous: pageLink(this.trails[index - 1]?.at(-1)),
      next: pageLink(this.trails[index + 1]?.at(-1)),
    };
  }

  /** The items of the category that this page heads or, failing that, its siblings. */
  categoryOf(route: string): Entry[] {
    const trail = this.trails[this.indexByRoute.get(route) ?? NaN] ?? [];
    return (trail.findLast(({ items }) => items)?.items ?? this.entries).filter(
      (entry) => entry.route !== route,
    );
  }
}

function pageLink(entry: Entry | undefined): PageLink | undefined {
  return entry?.href === undefined
    ? undefined
    : { label: entry.doc?.source.frontMatter.pagination_label ?? entry.label, href: entry.href };
}
