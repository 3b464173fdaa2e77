import type { Source } from '../content/readSource.ts';
import { MARKDOWN_FILE } from '../files/paths.ts';
import { groupBy } from '../model/groupBy.ts';
import type { Route } from '../model/site.ts';

interface KnownPage {
  route: string;
  file: string;
  source?: Source;
}

/** A page that is not Markdown is known by its file's name. */
const contentOf = ({ file, source }: KnownPage) =>
  source ? JSON.stringify(source.rawFrontMatter) + source.body : file.replace(/.*[\\/]/, '');

function sharedEnding(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.at(-1 - length) === b.at(-1 - length)) length++;
  return length;
}

/** Follows pages whose routes change while the dev server runs: by a new `slug`, or a renamed file or folder. */
export class MovedPages {
  /** The new route of each old one. */
  readonly routes = new Map<string, string>();
  private present: Map<string, KnownPage> | undefined;
  // A move may come as a removal and an addition, in either order and some time apart.
  private readonly removed = new Map<string, KnownPage>();
  private readonly added = new Set<string>();

  /** Compares the site's routes with those of the previous call. */
  update(routes: Iterable<Route>, read: (file: string) => Source): void {
    const present = new Map<string, KnownPage>();
    for (const { path: route, file } of routes)
      if (file)
        present.set(route, { route, file, source: MARKDOWN_FILE.test(file) ? read(file) : undefined });
    for (const [route, page] of this.present ?? []) if (!present.has(route)) this.removed.set(route, page);
    for (const route of present.keys()) {
      if (this.present?.has(route) === false) this.added.add(route);
      this.removed.delete(route);
      this.routes.delete(route);
    }
    this.present = present;
    if (this.removed.size > 0) this.match([...this.added].flatMap((route) => present.get(route) ?? []));
  }

  private match(added: KnownPage[]): void {
    const byFile = new Map(added.map((page) => [page.file, page]));
    const byContent = groupBy(added, contentOf);

    const steps = new Map<string, string>();
    for (const [route, old] of this.removed) {
      const likeness = ({ file }: KnownPage) => sharedEnding(file, old.file);
      const moved =
        byFile.get(old.file) ??
        byContent.get(contentOf(old))?.toSorted((a, b) => likeness(b) - likeness(a))[0];
      if (!moved) continue;
      steps.set(route, moved.route);
      this.removed.delete(route);
    }
    for (const [from, to] of this.routes) this.routes.set(from, steps.get(to) ?? to);
    for (const [from, to] of steps) this.routes.set(from, to);
  }
}
