import type { Construct, Point, State } from 'micromark-util-types';
import type { ParseSession } from './ParseSession.ts';

/** Called when a construct does not match, with its error if it threw one. It may throw an error itself. */
type OnFailure = (error: unknown, start: Point, end: Point) => void;

/** MDX's constructs throw at the first thing that they cannot read. This makes that an ordinary failure to match. */
export function recovering(construct: Construct, onFailure: OnFailure, check?: () => void): Construct {
  return {
    ...construct,
    tokenize(effects, ok, nok) {
      const start = this.now();
      let outcome: 'matched' | 'failed' | undefined;
      let error: unknown;
      const endAs =
        (result: typeof outcome): State =>
        () =>
          void (outcome = result);
      let state: State | undefined = construct.tokenize.call(
        this,
        effects,
        endAs('matched'),
        endAs('failed'),
      );

      const step: State = (code) => {
        try {
          check?.();
          state = state?.(code);
        } catch (thrown) {
          if (thrown instanceof RangeError) throw thrown;
          [outcome, error] = ['failed', thrown];
        }
        if (!outcome) return step;
        if (outcome === 'matched') return ok(code);
        onFailure(error, start, this.now());
        return nok(code);
      };
      return step;
    },
  };
}

/**
 * A block that cannot be read is left to be a paragraph. While micromark tries a block it looks for no lists or
 * quotations, so one that fails after its first line needs another pass, in which it is not tried.
 */
export function orParagraph(session: ParseSession, construct: Construct, check?: () => void): Construct {
  const onFailure: OnFailure = (error, start, end) => {
    if (end.line === start.line || session.notBlocks.has(start.offset)) return;
    session.notBlocks.set(start.offset, error);
    session.needsAnotherPass = true;
  };
  const tolerant = recovering(construct, onFailure, check);
  return {
    ...construct,
    tokenize(effects, ok, nok) {
      const { offset } = this.now();
      if (session.notBlocks.has(offset) || session.placeholders.has(offset)) return nok;
      return tolerant.tokenize.call(this, effects, ok, nok);
    },
  };
}
