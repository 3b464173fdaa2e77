import {
  createAnchors,
  MAIN_ID,
  slugify,
  type ContentNode,
  type SearchRecord,
  type TocEntry,
} from '@lectern/theme/model';
import { fillInlineToc } from '../../../client/builtIns/inlineToc.ts';
import { ROOT_ID } from '../../../client/protocol.ts';
import { EXTRAS } from '../../model/extras.ts';
import type { PageModule } from '../../model/page.ts';
import { problemsOf } from '../../model/problem.ts';
import { firstNode, isElement, textOf } from '../../model/tree.ts';
import { withEmoji } from '../emoji.ts';
import { tooDeep } from '../parse/depth.ts';
import type { Source } from '../readSource.ts';
import { SMALL_PAGE, withinTimeLimit } from '../timeLimit.ts';
import { addExtras } from './addExtras.ts';
import { collapse } from './collapse.ts';
import type { PageContext } from './context.ts';
import { convertDocument } from './convert.ts';
import { embed, type Embedding } from './embed.ts';
import { joinFootnotes } from './footnotes.ts';
import { loadDocument, type ParseSettings } from './loadDocument.ts';
import { searchRecordsOf } from './searchRecords.ts';
import { toMarkdown } from './toMarkdown.ts';
import { withOwnTags } from './withOwnTags.ts';
import { withPageLists } from './withPageLists.ts';

export interface CompileSettings
  extends Pick<PageContext, 'site' | 'links' | 'problems' | 'categoryCards' | 'highlight'>, ParseSettings {
  embedding?: Embedding;
  /** The file is imported by code, so it always gets a module, and keeps its opening heading. */
  isModule?: boolean;
}

export interface CompiledPage {
  content: ContentNode[];
  /** The `h1` that the page opened with. It is taken out of the content. */
  title?: TocEntry;
  /** What that heading holds, if it is more than words. */
  titleContent?: ContentNode[];
  /** It opens with an `h1` that needs the page's code, and so stays in the content. */
  hasRichTitle?: boolean;
  headings: TocEntry[];
  /** Undefined when the page could not be read. Links to its anchors are then not reported as broken. */
  anchors?: Set<string>;
  modules: PageModule[];
  /** The content as plain Markdown. */
  markdown?: string;
  searchRecords?: SearchRecord[];
}

/** Compiles a page to data. Its faults are added to `problems`. */
export async function compilePage(
  source: Source,
  { isModule, embedding, transform, markdown: markdownConfig, ...shared }: CompileSettings,
): Promise<CompiledPage> {
  const page: PageContext = {
    ...shared,
    inlineTocs: [],
    headings: [],
    ids: new Set(),
    modules: new Map(),
    partialsUsed: 0,
  };
  let content: ContentNode[];
  let isComplete: boolean;
  try {
    const document = await loadDocument(source, page, {
      transform,
      markdown: markdownConfig,
    });
    ({ isComplete } = document);
    const size = document.partials.size > 0 ? Infinity : source.body.length;
    // A long page is highlighted on this thread, because the time limit does not cover other threads.
    if (size >= SMALL_PAGE) page.highlight = undefined;
    content = withinTimeLimit(source.file, size, () => {
      const converted = [convertDocument(document, page, {}, isModule)].flat();
      joinFootnotes(converted, page);
      return converted;
    });
  } catch (error) {
    // Raw HTML that is nested deeply enough overflows the stack before its levels can be counted.
    page.problems.push(...problemsOf(error instanceof RangeError ? tooDeep(source.file, 1) : error));
    return { content: [], headings: [], modules: [] };
  }

  const headings = nameHeadings(page);
  for (const { list, min, max } of page.inlineTocs) fillInlineToc(list, headings, min, max);
  const first = firstNode(content);
  const opensWithTitle =
    !isModule && isElement(first?.node) && first.node === page.headings[0] && headings[0]?.level === 1;
  const inTitle = page.headings[0]?.children;
  const isLifted = opensWithTitle && needsNoCode(inTitle);
  const lifted = isLifted ? first.siblings.splice(first.siblings.indexOf(first.node), 1) : [];
  // A title keeps its anchor only on its own page.
  const isOnOtherPage = embedding?.url !== undefined;
  const renamed = embedding && embed(isOnOtherPage ? content : [...lifted, ...content], embedding);
  const finalId = (id: string) => renamed?.get(id) ?? id;
  for (const heading of headings) heading.id = finalId(heading.id);
  const anchors = new Set(
    isOnOtherPage ? renamed?.values() : [...[...page.ids].map(finalId), ...headings.map(({ id }) => id)],
  );
  const markdown = toMarkdown(content);
  const searchRecords = searchRecordsOf(content);
  const ownContent = isModule ? content : withPageLists(content, headings, page);
  addExtras(content, { file: source.file, line: 1 }, page);
  collapse(content, page.site.config.conventions.ownTags?.tags);
  return {
    content: !isComplete ? [] : isModule ? content : withOwnTags(ownContent, page),
    searchRecords,
    title: isLifted ? headings[0] : undefined,
    titleContent: isLifted && !isOnlyWords(inTitle) ? inTitle : undefined,
    hasRichTitle: opensWithTitle && !isLifted,
    markdown,
    headings,
    anchors: isComplete ? anchors : undefined,
    modules: [...page.modules.values()],
  };
}

const needsNoCode = (nodes: ContentNode[] = []): boolean =>
  nodes.every(
    (node) =>
      typeof node === 'string' || (isElement(node) && !EXTRAS.has(node.tag) && needsNoCode(node.children)),
  );

function isOnlyWords(nodes: ContentNode[] = []): boolean {
  return nodes.every(
    (node) =>
      typeof node === 'string' ||
      (isElement(node) && /^(b|code|em|i|strong)$/.test(node.tag) && isOnlyWords(node.children)),
  );
}

const textWithImages = (nodes: ContentNode[] = []): string =>
  nodes
    .map((node) => {
      if (!isElement(node)) return textOf([node]);
      const alt = node.props?.alt;
      return typeof alt === 'string' ? alt : textWithImages(node.children);
    })
    .join('');

/** Gives each heading its anchor. Explicit ids are assigned first, so that no other heading can take one. */
function nameHeadings({ headings, ids, site }: PageContext): TocEntry[] {
  const unique = createAnchors([MAIN_ID, ROOT_ID, ...ids]);
  const chosen = headings.map(({ props }) => (typeof props?.id === 'string' ? unique(props.id) : undefined));
  return headings.map((heading, index) => {
    const text = site.config.conventions.hasImagesInAnchors
      ? textWithImages(heading.children)
      : textOf(heading.children);
    const id = chosen[index] ?? unique(slugify(text) || 'section');
    const level = Number(heading.props?.level);
    heading.props = { ...heading.props, id, level: heading.tag === 'Heading' ? level : undefined };
    heading.children = heading.children?.map((child) =>
      typeof child === 'string' ? withEmoji(child) : child,
    );
    return { id, text: textOf(heading.children).trim(), level };
  });
}
