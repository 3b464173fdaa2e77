import type {
  Code,
  Construct,
  ConstructRecord,
  Effects,
  State,
  TokenizeContext,
  TokenType,
} from 'micromark-util-types';

// Helpers for writing micromark's constructs. It gives tabs and line ends negative codes, and the end of input null.

export const charCode = (character: string) => character.charCodeAt(0);
export const isLineEnd = (code: Code) => code !== null && code < -2;
const isSpace = (code: Code) => code === 32 || code === -1 || code === -2;

/** Fills a tab up to its stop, and has no offset of its own. */
const VIRTUAL_SPACE = -1;

/** A library's construct for a character. Where it has several, `index` chooses. */
export function constructFor(record: ConstructRecord | undefined, character: string, index = 0): Construct {
  const construct = [record?.[charCode(character)]].flat()[index];
  if (!construct) throw new Error(`The Markdown parser has no rule for "${character}".`);
  return construct;
}

/** A token to make, with its text or the tokens within it. */
export type Piece = [type: TokenType, content: string | Piece[]];

/** Makes tokens of text that is known to come next on this line. */
export function consumePieces(
  context: TokenizeContext,
  effects: Effects,
  pieces: Piece[],
  ok: State,
  nok: State,
): State {
  return pieces.reduceRight((next: State, [type, content]): State => {
    if (content.length === 0) return next;
    let end = 0;
    const close: State = (code) => {
      effects.exit(type);
      return next(code);
    };
    const inside: State = (code) => {
      if (context.now().offset >= end && code !== VIRTUAL_SPACE) return close(code);
      // A table cell or a label ends before its line does.
      if (code === null) return nok(code);
      effects.consume(code);
      return inside;
    };
    return (code) => {
      effects.enter(type, type === 'chunkText' ? { contentType: 'text' } : undefined);
      if (typeof content !== 'string') return consumePieces(context, effects, content, close, nok)(code);
      end = context.now().offset + content.length;
      return inside(code);
    };
  }, ok);
}

/** A construct within one line. `read` gives its tokens, or undefined where it does not apply. */
export function lineConstruct(
  read: (offset: number, context: TokenizeContext) => Piece[] | undefined,
): Construct {
  return {
    tokenize(effects, ok, nok) {
      const pieces = read(this.now().offset, this);
      return pieces ? consumePieces(this, effects, pieces, ok, nok) : nok;
    },
  };
}

/** A construct that is tried only where `applies` says so. */
export function onlyWhere(applies: (offset: number) => boolean, construct: Construct): Construct {
  return {
    ...construct,
    tokenize(effects, ok, nok) {
      return applies(this.now().offset) ? construct.tokenize.call(this, effects, ok, nok) : nok;
    },
  };
}

/** Consumes up to `limit` columns of spaces as one token. */
export function skipSpaces(effects: Effects, type: TokenType, limit: number, next: State): State {
  let count = 0;
  const inside: State = (code) => {
    if (isSpace(code) && count < limit) {
      if (count++ === 0) effects.enter(type);
      effects.consume(code);
      return inside;
    }
    if (count > 0) effects.exit(type);
    return next(code);
  };
  return inside;
}

export function consumeAs(effects: Effects, type: TokenType, code: Code): void {
  effects.enter(type);
  effects.consume(code);
  effects.exit(type);
}
