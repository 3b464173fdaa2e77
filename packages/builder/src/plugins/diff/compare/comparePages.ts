import { contentHash, unescapeHtml, type OldPage } from '../../../toolkit.ts';
import type { Build, BuiltPage } from '../builds/Build.ts';
import { collapseUnchanged } from '../content/collapseUnchanged.ts';
import { signatureOf, type Edit } from '../content/edit.ts';
import { markChanges } from '../content/markChanges.ts';
import { splitPage, type PageParts } from '../content/pageParts.ts';
import { readContent } from '../content/readContent.ts';
import type { Element } from '../content/tree.ts';
import { addToGroup } from './addToGroup.ts';
import type { Comparison, PageChange, PageGroup } from './comparison.ts';
import { findMoves } from './findMoves.ts';
import { isList } from './layouts.ts';
import { metadataBlocks, metadataOf } from './metadata.ts';

/** A page for the report to show. */
export interface PageView extends Omit<PageChange, 'view'> {
  status: 'added' | 'removed' | 'moved' | 'changed';
  build: Build;
  path: string;
  html: PageParts;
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

/** A quick test that most pages pass: the HTML is the same, and so are the pictures that it refers to. */
function isUntouched(before: Build, after: Build, { path }: BuiltPage, old: string, now: string): boolean {
  if (old !== now) return false;
  return [...now.matchAll(/ (?:src|srcset|poster|data)="([^"]*)"/gi)]
    .flatMap(([, urls = '']) => [urls, ...urls.split(/,? /)].map(unescapeHtml))
    .every((url) => before.contentOf(url, path) === after.contentOf(url, path));
}

/** Puts a block at the top of the article, or else of the content. */
function prepend(root: Element, block: Element | undefined): void {
  const [main] = root.children;
  if (block) (typeof main === 'object' && main.tag === 'main' ? main : root).children.unshift(block);
}

/** `show` writes a page into the report at once, so that its tree need not stay in memory. It returns the path there. */
export function comparePages(before: Build, after: Build, show: (page: PageView) => string): PagesCompared {
  const [old, now] = [realPages(before), realPages(after)];
  const missingPages = [...old.values()].filter(({ route }) => !now.has(route));
  const newPages = [...now.values()].filter(({ route }) => !old.has(route));
  const moves = findMoves(before, after, missingPages, newPages);
  const moveTargets = new Set(moves.values());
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
  function writeChange(
    status: PageView['status'],
    build: Build,
    page: BuiltPage,
    html: PageParts,
    content?: Element,
    edits: Edit[] = [],
  ): PageChange {
    const change = { route: page.route, title: titleOf(page, html.head), edits };
    return { ...change, view: show({ ...change, status, build, path: page.path, html, content }) };
  }

  for (const page of old.values()) {
    const movedTo = moves.get(page.route);
    const successor = now.get(movedTo ?? page.route);
    const oldHtml = htmlOf(before, page);
    const oldContext = { build: before, from: page.path, moves };
    if (!successor) {
      const { root, anchors } = readContent(oldHtml.main, oldContext);
      result.atRisk.push({ route: page.route, anchors });
      result.removed.push(writeChange('removed', before, page, oldHtml, root));
      continue;
    }
    const html = htmlOf(after, successor);
    const [oldMetadata, metadata] = metadataBlocks(
      metadataOf(page, oldHtml.head),
      metadataOf(successor, html.head),
    );
    if (!movedTo && !metadata && isUntouched(before, after, page, oldHtml.main, html.main)) continue;

    const short = collapseUnchanged(oldHtml.main, html.main);
    const { same } = short;
    const { root: oldRoot, anchors } = readContent(short.before, { ...oldContext, same });
    const { root } = readContent(short.after, { build: after, from: successor.path, same });
    prepend(oldRoot, oldMetadata);
    prepend(root, metadata);
    const { edits, renamedAnchors } = markChanges(oldRoot, root);
    result.atRisk.push({ route: page.route, anchors, movedTo, renamedAnchors });
    if (movedTo) {
      const change = writeChange('moved', after, successor, html, root, edits);
      result.moved.push({ ...change, from: page.route, isRedirected: after.pages.has(page.route) });
    } else if (edits.length > 0)
      (isList(html.main) ? result.lists : result.changed).push(
        writeChange('changed', after, successor, html, root, edits),
      );
  }
  for (const page of newPages)
    if (!moveTargets.has(page.route))
      result.added.push(writeChange('added', after, page, htmlOf(after, page)));
  return result;
}

/** Groups the pages that have the same edits. The largest groups come first. */
export function groupPages(pages: PageChange[]): PageGroup[] {
  const groups = new Map<string, PageGroup>();
  for (const page of pages) addToGroup(groups, contentHash(signatureOf(page.edits)), page);
  return [...groups.values()].sort((a, b) => b.length - a.length);
}
