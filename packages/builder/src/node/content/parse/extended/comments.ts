import type { Extension as NodeExtension } from 'mdast-util-from-markdown';
import type { Construct, State } from 'micromark-util-types';
import { charCode, consumeAs, consumePieces, isLineEnd, onlyWhere, skipSpaces } from './constructs.ts';
import type { ParseSession } from './ParseSession.ts';

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    comment: 'comment';
    commentData: 'commentData';
  }
}

const SHORTEST = '<!---->'.length;

/** `<!-- … -->`, which MDX itself refuses. */
export function comment(session: ParseSession): Construct {
  const { source } = session;
  return onlyWhere((offset) => source.startsWith('<!--', offset), {
    tokenize(effects, ok, nok) {
      const start = this.now().offset;
      const inside: State = (code) => {
        if (code === null) return nok(code);
        if (isLineEnd(code)) {
          consumeAs(effects, 'lineEnding', code);
          return inside;
        }
        effects.enter('commentData');
        return inLine(code);
      };
      const inLine: State = (code) => {
        if (code === null || isLineEnd(code)) {
          effects.exit('commentData');
          return inside(code);
        }
        const end = code === charCode('>') ? this.now().offset + 1 : start;
        effects.consume(code);
        if (end - start < SHORTEST || !source.endsWith('-->', end)) return inLine;
        effects.exit('commentData');
        effects.exit('comment');
        return ok;
      };
      effects.enter('comment');
      return inside;
    },
  });
}

/** A line of tags with a comment among them, or a comment of several lines. `others` read the tags and expressions. */
export function commentLine(session: ParseSession, others: Construct[]): Construct {
  // The parts are partial, so that the whole line stays the current construct. Otherwise a list could start inside a
  // comment.
  const parts = [comment(session), ...others].map((part) => ({ ...part, partial: true }));
  return onlyWhere((offset) => session.restOfLine(offset).includes('<!--'), {
    concrete: true,
    tokenize(effects, ok, nok) {
      const { line, offset } = this.now();
      // The paragraph above must end now, before the comment's other lines have arrived.
      if (this.interrupt && /^<!--(?!.*-->)/.test(session.restOfLine(offset))) return ok;

      // A `<!--` in a prop or a string is no comment, and MDX's own rules then apply to the line.
      let hasComment = false;
      const next: State = (code) => {
        if (code === null || isLineEnd(code))
          return hasComment || this.now().line > line ? ok(code) : nok(code);
        hasComment ||= session.source.startsWith('<!--', this.now().offset);
        const starts = code === charCode('<') || code === charCode('{');
        return starts ? effects.attempt(parts, afterPart, text)(code) : text(code);
      };
      const afterPart: State = (code) => skipSpaces(effects, 'whitespace', Infinity, next)(code);
      const text: State = (code) => {
        if (this.now().line === line) return nok(code);
        const rest = session.restOfLine(this.now().offset);
        return consumePieces(this, effects, [['paragraph', [['chunkText', rest]]]], ok, nok)(code);
      };
      return next;
    },
  });
}

/** A comment becomes an empty one of MDX's own. `html` keeps it as typed, since it may be a marker. */
export const commentNodes: NodeExtension = {
  enter: {
    comment(token) {
      const comment = { type: 'mdxTextExpression', value: '/**/', html: this.sliceSerialize(token) } as const;
      this.enter(comment, token);
      this.buffer();
    },
  },
  exit: {
    comment(token) {
      this.resume();
      this.exit(token);
    },
  },
};
