import type { Parents, Root, RootContent } from 'mdast';
import type { Options } from 'mdast-util-from-markdown';
import type { Extension } from 'micromark-util-types';
import { allNodes, isWithin, type Range } from '../nodes.ts';
import type { MathSyntax } from '../parser.ts';
import { cjkExtensions } from './cjk.ts';
import { commentNodes } from './comments.ts';
import { charCode, constructFor, onlyWhere } from './constructs.ts';
import { container, containerNodes } from './container.ts';
import * as libraries from './libraries.ts';
import { mdxExtension } from './mdx.ts';
import { MdxError, explain } from './mdxErrors.ts';
import { nestTags } from './nestTags.ts';
import { ParseSession, type Dialect, type SessionOptions } from './ParseSession.ts';
import { mayHoldVerbatim, resolveOpenTags, tagNodes, verbatimRanges, type Tags } from './tags.ts';
import { startsLink } from './textDirective.ts';

/** GFM looks for an address at every word, and for a table at every line. Most pages can be spared that. */
function gfmExtension(source: string): Extension {
  const { text = {}, flow, ...others } = libraries.gfmSyntax().gfm();
  const unused = [
    ...(/[\w.+-]@/.test(source) ? [] : ['emailAutolink']),
    ...(/www\./i.test(source) ? [] : ['wwwAutolink']),
    ...(source.includes('://') ? [] : ['protocolAutolink']),
  ];
  const used = Object.entries(text).flatMap(([code, constructs = []]) => {
    const kept = [constructs].flat().filter(({ name = '' }) => !unused.includes(name));
    return kept.length > 0 ? [[code, kept]] : [];
  });
  return { ...others, text: Object.fromEntries(used), flow: /\||:-|-:/.test(source) ? flow : {} };
}

function directiveExtension(session: ParseSession): Extension {
  const { flow, text } = libraries.directiveSyntax().directive();
  const isDirective = (offset: number) => !(startsLink(session.source, offset) && session.mayRelax(offset));
  return {
    flow: { [charCode(':')]: [container(session), constructFor(flow, ':', 1)] },
    text: { [charCode(':')]: onlyWhere(isDirective, constructFor(text, ':')) },
  };
}

function optionsFor(session: ParseSession, math: MathSyntax, tags: Tags): Options {
  const extensions = [gfmExtension(session.source), directiveExtension(session), ...cjkExtensions(session)];
  const mdastExtensions = [
    libraries.gfmNodes().gfmFromMarkdown(),
    libraries.directiveNodes().directiveFromMarkdown(),
    containerNodes,
  ];
  if (math !== 'none' && session.source.includes('$')) {
    extensions.push(libraries.mathSyntax().math({ singleDollarTextMath: math === 'all' }));
    mdastExtensions.push(libraries.mathNodes().mathFromMarkdown());
  }
  if (session.dialect !== 'markdown') {
    extensions.push(mdxExtension(session));
    mdastExtensions.push(libraries.mdxNodes().mdxFromMarkdown(), tagNodes(tags), commentNodes);
  }
  return { extensions, mdastExtensions };
}

/** An import counts for the whole page, also where it is written between two tags. */
function liftModules(tree: Root): void {
  const lifted: RootContent[] = [];
  for (const node of allNodes(tree)) {
    if (node.type === 'root' || !('children' in node)) continue;
    const parent: Pick<Parents, 'children'> | { children: RootContent[] } = node;
    lifted.push(...parent.children.filter(({ type }) => type === 'mdxjsEsm'));
    if (lifted.length > 0) parent.children = parent.children.filter(({ type }) => type !== 'mdxjsEsm');
  }
  tree.children.push(...lifted);
}

type Outcome = { tags: Tags } & ({ tree: Root } | { error: unknown });

/** Parses until a pass learns nothing new. The tags are not yet nested. */
function read(session: ParseSession, math: MathSyntax): Outcome {
  for (;;) {
    const tags: Tags = new Map();
    const options = optionsFor(session, math, tags);
    session.needsAnotherPass = false;
    try {
      const tree = libraries.treeBuilder().fromMarkdown(session.source, options);
      // Tags that were found in a faulty pass may be code in the next.
      if (!session.needsAnotherPass) resolveOpenTags(tags, session);
      if (!session.needsAnotherPass) return { tree, tags };
    } catch (error) {
      if (error instanceof RangeError) throw error;
      if (!session.needsAnotherPass) return { error, tags };
    }
  }
}

/**
 * Relaxed syntax, such as `::: tip`, must not apply inside a `<pre>`, but that element is known only after parsing. So
 * a strict pass finds those elements, and the page is parsed again if relaxed syntax was accepted in one.
 */
function readMdx(source: string, dialect: Dialect, math: MathSyntax, options: SessionOptions): Outcome {
  const sessionWith = (verbatim: Range[]) => new ParseSession(source, dialect, { ...options, verbatim });
  const session = sessionWith([]);
  const loose = read(session, math);
  if (session.relaxed.size === 0 || !mayHoldVerbatim(source)) return loose;
  const strict = read(sessionWith([{ start: 0, end: source.length }]), math);
  const verbatim = verbatimRanges('tree' in strict ? strict.tags : loose.tags);
  const isMisread = [...session.relaxed].some((offset) => isWithin(verbatim, offset));
  return isMisread ? read(sessionWith(verbatim), math) : loose;
}

function treeOf(outcome: Outcome): Root {
  if ('error' in outcome) throw explain(outcome.error, 1);
  return outcome.tree;
}

function parseMdx(source: string, dialect: Dialect, math: MathSyntax, options: SessionOptions = {}): Root {
  const outcome = readMdx(source, dialect, math, options);
  const tree = treeOf(outcome);
  try {
    nestTags(tree, outcome.tags);
  } catch (error) {
    // The `:::` of a callout in a tab may have closed a callout around the tabs.
    if (!(error instanceof MdxError) || options.pairsContainers || !source.includes(':::')) throw error;
    return parseMdx(source, dialect, math, { pairsContainers: true });
  }
  liftModules(tree);
  return tree;
}

/** Parses with micromark, the reference parser, and with our own extensions. The text itself is never changed. */
export function parseExtended(source: string, dialect: Dialect, math: MathSyntax): Root {
  return dialect === 'markdown'
    ? treeOf(read(new ParseSession(source, dialect), math))
    : parseMdx(source, dialect, math);
}
