import type { Extension as NodeExtension } from 'mdast-util-from-markdown';
import type { Construct, State, Token } from 'micromark-util-types';
import { findFences, type Fence } from '../findFences.ts';
import { parseMarkdown } from '../parser.ts';
import { consumeAs, consumePieces, isLineEnd, skipSpaces } from './constructs.ts';
import { readOpening } from './containerOpening.ts';
import type { ParseSession } from './ParseSession.ts';

/** Passes over a line end, unless the next line has left the list or quotation that we are in. */
const nextLine: Construct = {
  partial: true,
  tokenize(effects, ok, nok) {
    return (code) => {
      consumeAs(effects, 'lineEnding', code);
      return (first) => (this.parser.lazy[this.now().line] ? nok(first) : ok(first));
    };
  },
};

/**
 * Whether an offset is in a fence's code. If another opening line follows before the fence ends, its closing line was
 * probably forgotten, and the offset does not count as code.
 */
function isCodeOf({ opening, body, closing }: Fence, offset: number, { source }: ParseSession): boolean {
  if (!closing || offset < body.start || offset >= body.end) return false;
  const marks = /`+|~+/.exec(source.slice(opening.start, opening.end))?.[0];
  return !source.slice(offset, body.end).includes(`\n${marks}`);
}

/**
 * Returns a function to call with each line of a container, in order. It tells whether that line closes the container.
 */
function closingFinder(session: ParseSession, colons: number, indent: number, fences: () => Fence[]) {
  let innerColons: number | undefined;
  let mayHoldCode = false;
  return (line: string, offset: number): boolean => {
    mayHoldCode ||= /```|~~~/.test(line);
    const [, spaces = '', marks] = /^([ \t]*)(:{3,}.*)/.exec(line) ?? [];
    if (!marks) return false;
    if (mayHoldCode && fences().some((fence) => isCodeOf(fence, offset, session))) return false;

    // A container that is indented further, as in a list item, has its own closing line.
    const mayBeInner = spaces.length > indent || session.options.pairsContainers;
    const size = /^:+(?=[ \t]*$)/.exec(marks)?.[0].length ?? 0;
    if (mayBeInner && innerColons !== undefined && size >= innerColons) {
      innerColons = undefined;
      return false;
    }
    if (mayBeInner) innerColons ??= readOpening(marks)?.colons;
    return size >= colons && (session.dialect !== 'markdown' || spaces.length < 4);
  };
}

/**
 * A `:::` container. Unlike the reference parser's, it allows `::: tip` and `:::tip Title`, and a `:::` in a code
 * block does not close it.
 */
export function container(session: ParseSession): Construct {
  let found: Fence[] | undefined;
  const fences = () => (found ??= findFences(session.source));
  return {
    concrete: true,
    tokenize(effects, ok, nok) {
      const { offset } = this.now();
      const opening = readOpening(session.restOfLine(offset));
      if (!opening || (opening.isRelaxed && !session.mayRelax(offset))) return nok;
      const [, before, context] = this.events.at(-1) ?? [];
      const indent = before?.type === 'linePrefix' ? (context?.sliceSerialize(before, true).length ?? 0) : 0;
      const isClosing = closingFinder(session, opening.colons, indent, fences);
      let chunk: Token | undefined;

      const finish: State = (code) => {
        effects.exit('directiveContainer');
        return ok(code);
      };
      const lineStart: State = (code) => {
        const { offset: start } = this.now();
        const line = session.restOfLine(start);
        if (code === null || !isClosing(line, start))
          return skipSpaces(effects, 'linePrefix', indent, afterIndent)(code);
        return consumePieces(this, effects, [['directiveContainerFence', line]], finish, nok)(code);
      };
      const afterIndent: State = (code) => {
        if (code === null) return finish(code);
        return isLineEnd(code) ? effects.check(nextLine, chunkStart, finish)(code) : chunkStart(code);
      };
      // The lines are linked as chunks, which micromark then parses as a document of their own.
      const chunkStart: State = (code) => {
        const previous = chunk;
        chunk = effects.enter('chunkDocument', { contentType: 'document', previous });
        if (previous) previous.next = chunk;
        return inChunk(code);
      };
      const inChunk: State = (code) => {
        if (code === null) return lastChunkEnd(code);
        if (isLineEnd(code)) return effects.check(nextLine, chunkEnd, lastChunkEnd)(code);
        effects.consume(code);
        return inChunk;
      };
      const exitChunk = () => {
        this.parser.lazy[effects.exit('chunkDocument').start.line] = false;
      };
      const chunkEnd: State = (code) => {
        effects.consume(code);
        exitChunk();
        return lineStart;
      };
      const lastChunkEnd: State = (code) => {
        exitChunk();
        return finish(code);
      };
      const afterOpening: State = (code) =>
        code === null || this.interrupt ? finish(code) : effects.attempt(nextLine, lineStart, finish)(code);

      effects.enter('directiveContainer');
      return consumePieces(this, effects, [['directiveContainerFence', opening.pieces]], afterOpening, nok);
    },
  };
}

/** A container's attributes are one token here, and the fast parser reads them. */
export const containerNodes: NodeExtension = {
  exit: {
    directiveContainerAttributes(token) {
      const node = this.stack.at(-1);
      const [read] = parseMarkdown(`::a${this.sliceSerialize(token)}`).children;
      if (node?.type === 'containerDirective' && read?.type === 'leafDirective')
        node.attributes = read.attributes;
    },
  },
  enter: { directiveContainerAttributes() {} },
};
