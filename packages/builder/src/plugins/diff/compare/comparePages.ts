import { contentHash, unescapeHtml, type OldPage } from '../../../toolkit.ts';
import type { Build, BuiltPage } from '../builds/Build.ts';
import { signatureOf, type Edit } from '../content/edit.ts';
import { markChanges } from '../content/markChanges.ts';
import { readContent, splitPage } from '../content/readContent.ts';
import { setAside } from '../content/setAside.ts';
import { element, type Element } from '../content/tree.ts';
import type { Comparison, PageChange, PageGroup } from './comparison.ts';
import { findMoves } from './findMoves.ts';
import { isList } from './layouts.ts';

/** A page for the report to show. */
export interface PageView extends Omit<PageChange, 'view'> {
  status: 'added' | 'removed' | 'moved' | 'changed';
  build: Build;
  path: string;
  html: ReturnType<typeof splitPage>;
  /** The marked content. Left out where there is nothing to mark. */
  content?: Element;
}

export interface PagesCompared extends Pick<
  Comparison,
  'added' | 'removed' | 'moved' | 'lists' | 'pageCount'
> {
  changed: PageChange[];
  moves: Map<string, string>;
  /** The old URLs and anchors that may be lost, by their routes below the base. */
  atRisk: OldPage[];
}

const realPages = ({ pages }: Build) => new Map([...pages].filter(([, { redirect }]) => !redirect));

const titleOf = ({ data, route }: BuiltPage, head: string) =>
  data?.title ?? unescapeHtml(/<title>([^<]*)/i.exec(head)?.[1] ?? route);

/** The quick test, which most pages pass: the same HTML, and the same pictures behind it. */
function isUntouched(before: Build, after: Build, { path }: BuiltPage, old: string, now: string): boolean {
  if (old !== now) return false;
  return [...now.matchAll(/ (?:src|srcset|poster|data)="([^"]*)"/gi)]
    .flatMap(([, urls = '']) => [urls, ...urls.split(/,? /)].map(unescapeHtml))
    .every((url) => before.contentOf(url, path) === after.contentOf(url, path));
}

/** What a search engine or a link preview is told, where the author wrote it and the page does not show it. */
function factsOf({ data }: BuiltPage, head: string): Record<string, string | undefined> {
  const { description, keywords, image } = data?.frontMatter ?? {};
  return {
    Title: data?.hideTitle || data?.hasOwnLayout ? data.title : undefined,
    Description: typeof description === 'string' && !data?.lead ? data?.description : undefined,
    Keywords: Array.isArray(keywords)
      ? keywords.filter((one) => typeof one === 'string').join(', ')
      : undefined,
    'Social image': typeof image === 'string' ? image : undefined,
    'Search engines': /<meta name="robots" content="([^"]*)"/.exec(head)?.[1],
  };
}

/** The facts that differ, as two blocks to compare. */
function factBlocks(...sides: [ReturnType<typeof factsOf>, ReturnType<typeof factsOf>]): Element[] {
  const names = Object.keys(sides[0]).filter((name) => sides[0][name] !== sides[1][name]);
  const block = (tag: string, attrs: Element['attrs'], children: Element['children']) => ({
    ...element(tag, attrs, children),
    isBlock: true,
  });
  return names.length === 0
    ? []
    : sides.map((facts) => {
        const rows = names.map((name) => block('p', {}, [`${name}: ${facts[name] ?? 'not set'}`]));
        return block('div', { 'data-change-facts': '', 'data-label': 'Front matter' }, rows);
      });
}

/** Puts a block at the top of the article, or else of the content. */
function prepend(root: Element, block: Element | undefined): void {
  const [main] = root.children;
  if (block) (typeof main === 'object' && main.tag === 'main' ? main : root).children.unshift(block);
}

/** `show` writes a page into the report, so that its tree need not be kept, and gives its file there. */
export function comparePages(before: Build, after: Build, show: (page: PageView) => string): PagesCompared {
  const [old, now] = [realPages(before), realPages(after)];
  const gone = [...old.values()].filter(({ route }) => !now.has(route));
  const come = [...now.values()].filter(({ route }) => !old.has(route));
  const moves = findMoves(before, after, gone, come);
  const arrivals = new Set(moves.values());
  const result: PagesCompared = {
    pageCount: [...now.values()].filter(({ data }) => data?.kind !== 'search').length,
    added: [],
    removed: [],
    moved: [],
    changed: [],
    lists: [],
    moves,
    atRisk: [...before.pages.values()].flatMap(({ route, redirect }) =>
      redirect ? { route, anchors: [] } : [],
    ),
  };
  const htmlOf = (build: Build, { path }: BuiltPage) => splitPage(build.text(path) ?? '');
  function shown(
    status: PageView['status'],
    build: Build,
    page: BuiltPage,
    html: PageView['html'],
    content?: Element,
    edits: Edit[] = [],
  ): PageChange {
    const change = { route: page.route, title: titleOf(page, html.head), edits };
    return { ...change, view: show({ ...change, status, build, path: page.path, html, content }) };
  }

  for (const page of old.values()) {
    const movedTo = moves.get(page.route);
    const successor = now.get(movedTo ?? page.route);
    const was = htmlOf(before, page);
    const oldReading = { build: before, from: page.path, moves };
    if (!successor) {
      const { root, anchors } = readContent(was.main, oldReading);
      result.atRisk.push({ route: page.route, anchors });
      result.removed.push(shown('removed', before, page, was, root));
      continue;
    }
    const html = htmlOf(after, successor);
    const [oldFacts, facts] = factBlocks(factsOf(page, was.head), factsOf(successor, html.head));
    if (!movedTo && !facts && isUntouched(before, after, page, was.main, html.main)) continue;

    const short = setAside(was.main, html.main);
    const { same } = short;
    const { root: oldRoot, anchors } = readContent(short.before, { ...oldReading, same });
    const { root } = readContent(short.after, { build: after, from: successor.path, same });
    prepend(oldRoot, oldFacts);
    prepend(root, facts);
    const { edits, renamedAnchors } = markChanges(oldRoot, root);
    result.atRisk.push({ route: page.route, anchors, movedTo, renamedAnchors });
    if (movedTo) {
      const change = shown('moved', after, successor, html, root, edits);
      result.moved.push({ ...change, from: page.route, isRedirected: after.pages.has(page.route) });
    } else if (edits.length > 0)
      (isList(html.main) ? result.lists : result.changed).push(
        shown('changed', after, successor, html, root, edits),
      );
  }
  for (const page of come)
    if (!arrivals.has(page.route)) result.added.push(shown('added', after, page, htmlOf(after, page)));
  return result;
}

/** The largest groups come first. */
export function groupPages(pages: PageChange[]): PageGroup[] {
  const groups = new Map<string, PageGroup>();
  for (const page of pages) {
    const signature = contentHash(signatureOf(page.edits));
    if (!groups.get(signature)?.push(page)) groups.set(signature, [page]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}
