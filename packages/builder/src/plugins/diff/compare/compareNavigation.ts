import type { SidebarItem } from '@lectern/theme/model';
import { NOT_FOUND_PAGE, type Build } from '../builds/Build.ts';
import { stretchesOf } from '../content/align.ts';
import { splitPage } from '../content/pageParts.ts';
import { readContent, type ReadContext } from '../content/readContent.ts';
import { hasClass, oneLine, textOf, type Node } from '../content/tree.ts';
import type { OutlineRow, SiteChange } from './comparison.ts';

type Row = Omit<OutlineRow, 'type'> & { key: string };
/** By title, such as `Navbar`. */
type Outlines = Map<string, Row[]>;

const row = (depth: number, label: string, target?: string, key = ''): Row => ({
  depth,
  label,
  target,
  key: [depth, label, target, key].join('\0'),
});

function sidebarRows(items: SidebarItem[], context: ReadContext, folder: string, depth = 0): Row[] {
  const { build, moves } = context;
  // A page has only its own branch of the sidebar, and of a long list only a part.
  const load = (id: string) => build.json<SidebarItem[]>(`${folder}/assets/sidebar-${id}.json`);
  const more = items.find((item) => item.type === 'more');
  return ((more && load(more.id)) ?? items).flatMap((item) => {
    if (item.type === 'more') return [];
    if (item.type === 'html') return htmlRows(readContent(item.html, context).root.children, depth);
    const label = item.badge ? `${item.label} (${item.badge.label})` : item.label;
    const own = row(depth, label, item.href && build.targetOf(item.href, '/', moves));
    const below = item.type === 'category' ? (item.items ?? load(item.id) ?? []) : [];
    return [own, ...sidebarRows(below, context, folder, depth + 1)];
  });
}

/** A row for each link, picture and piece of text. It reads the HTML, so a site's own navbar or footer counts too. */
function htmlRows(nodes: Node[], depth = 0): Row[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return oneLine(node) ? row(depth, oneLine(node)) : [];
    if (node.isIgnored || hasClass(node, 'lectern-announcement-bar')) return [];
    if (node.atom !== undefined) return row(depth, node.atom, undefined, node.meaning);
    const inner = htmlRows(node.children, node.tag === 'noscript' ? depth + 1 : depth);
    if (node.tag !== 'a' || inner.length === 0) return inner;
    const key = inner.map((one) => one.key).join();
    return row(depth, oneLine(textOf(node.children)), node.meaning?.replace('link to ', ''), key);
  });
}

function outlinesOf(context: ReadContext, folders: string[], folder: string): Outlines {
  const { build } = context;
  const { above, below } = splitPage(build.text(folder + NOT_FOUND_PAGE) ?? '');
  const rowsIn = (html: string) => htmlRows(readContent(html, context).root.children);
  const announcement = /<section class="lectern-announcement-bar[^>]*>(.*?)<\/section>/s.exec(above)?.[1];
  const outlines: Outlines = new Map([
    ['Announcement', rowsIn(announcement ?? '')],
    ['Navbar', rowsIn(above)],
    ['Footer', rowsIn(below)],
  ]);
  for (const { route, data } of build.pages.values()) {
    if (!data?.sidebar?.items.length) continue;
    if (folders.findLast((one) => route.startsWith(`${one}/`)) !== folder) continue;
    const { area = 'default', version = 'current' } = data.docs ?? {};
    const place = [area !== 'default' && area, version !== 'current' && `version ${version}`].filter(Boolean);
    const title = [`Sidebar “${data.sidebar.name}”`, ...place].join(', ');
    if (!outlines.has(title)) outlines.set(title, sidebarRows(data.sidebar.items, context, folder));
  }
  return outlines;
}

/** The rows that differ, each run with the categories that it is in. */
function differences(before: Row[], after: Row[]): OutlineRow[] {
  const rows: OutlineRow[] = [];
  let unchanged: Row[] = [];
  for (const stretch of stretchesOf(before, after)) {
    if (stretch.isSame) {
      unchanged = stretch.after;
      continue;
    }
    let { depth } = stretch.before[0] ?? stretch.after[0] ?? { depth: 0 };
    const context = unchanged.toReversed().filter((one, index) => {
      const isShown = index === 0 || one.depth < depth;
      depth = Math.min(depth, one.depth);
      return isShown;
    });
    if (rows.length > 0 && context.length < unchanged.length)
      rows.push({ type: 'gap', depth: 0, label: '…' });
    const runs = { same: context.reverse(), del: stretch.before, ins: stretch.after };
    for (const type of ['same', 'del', 'ins'] as const)
      for (const { key: _, ...one } of runs[type]) rows.push({ type, ...one });
  }
  return rows;
}

/** Leaves out the redirects of moved pages, which the report lists elsewhere, and of folders without an index page. */
function redirectChanges(before: Build, after: Build, moves: ReadonlyMap<string, string>): OutlineRow[] {
  const isListed = (route: string) =>
    !moves.has(route) && ![before, after].some(({ pages }) => pages.get(route)?.redirect?.isTemporary);
  const rowsOf = (build: Build, followed?: typeof moves) =>
    [...build.pages.values()].flatMap(({ route, redirect }) =>
      redirect && isListed(route) ? row(0, route, build.targetOf(redirect.to, '/', followed)) : [],
    );
  return differences(rowsOf(before, moves), rowsOf(after)).filter(
    ({ type }) => type === 'ins' || type === 'del',
  );
}

/** `folders` are those of the locales. A change that several of them share is listed once. */
export function compareNavigation(
  before: Build,
  after: Build,
  moves: ReadonlyMap<string, string>,
  folders: string[],
): SiteChange[] {
  const changes = new Map<string, SiteChange & { locales: string[] }>();
  for (const folder of folders.filter((one) => before.files.has(one + NOT_FOUND_PAGE))) {
    const old = outlinesOf({ build: before, from: '/', moves }, folders, folder);
    const now = outlinesOf({ build: after, from: '/' }, folders, folder);
    for (const title of new Set([...now.keys(), ...old.keys()])) {
      const rows = differences(old.get(title) ?? [], now.get(title) ?? []);
      if (rows.length === 0) continue;
      const edited = rows.filter(({ type }) => type === 'ins' || type === 'del');
      const key = JSON.stringify([
        title,
        edited.map(({ type, label, target }) => [type, label, target?.replace(`${folder}/`, '/')]),
      ]);
      const known = changes.get(key);
      if (known) known.locales.push(folder);
      else changes.set(key, { title, rows, locales: [folder] });
    }
  }
  const redirects = redirectChanges(before, after, moves);
  return [
    ...[...changes.values()].map(({ title, rows, locales }) => ({
      title:
        locales.length === folders.length
          ? title
          : `${title}, at ${locales.map((one) => `${one}/`).join(', ')}`,
      rows,
    })),
    ...(redirects.length > 0 && before.files.size > 0 ? [{ title: 'Redirects', rows: redirects }] : []),
  ];
}
