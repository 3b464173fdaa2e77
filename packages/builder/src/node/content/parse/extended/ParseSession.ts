import { isWithin, type Range } from '../nodes.ts';

/** `mixed` is a `.md` file that uses MDX, where braces and tags that are not code are text. */
export type Dialect = 'markdown' | 'mixed' | 'mdx';

export interface SessionOptions {
  /** Where relaxed syntax, such as `::: tip`, is not accepted. */
  verbatim?: Range[];
  /** Each `:::` closes the innermost container, though the outer one has no more colons. */
  pairsContainers?: boolean;
}

/**
 * What the extensions know about one page. Some facts show only once the parser has passed their place, such as that
 * a tag is never closed. They are noted here by offset, and the same text is parsed again.
 */
export class ParseSession {
  readonly source: string;
  readonly dialect: Dialect;
  readonly options: SessionOptions;
  /** The `<` and `{` that start no block, each with the error that it gave, if any. */
  readonly notBlocks = new Map<number, unknown>();
  /** The `<` of each placeholder, such as `<name>`. */
  readonly placeholders = new Set<number>();
  /** A fact was noted too late for the pass that is running. */
  needsAnotherPass = false;
  /** The offsets at which relaxed syntax was accepted. */
  readonly relaxed = new Set<number>();

  constructor(source: string, dialect: Dialect, options: SessionOptions = {}) {
    this.source = source;
    this.dialect = dialect;
    this.options = options;
  }

  /** Matches a sticky pattern at an offset. */
  match(pattern: RegExp, offset: number): RegExpExecArray | null {
    pattern.lastIndex = offset;
    return pattern.exec(this.source);
  }

  restOfLine(offset: number): string {
    const end = this.source.indexOf('\n', offset);
    return this.source.slice(offset, end === -1 ? undefined : end);
  }

  /** Whether relaxed syntax is allowed at an offset. It is in prose, but never in a `<pre>`. A yes is recorded. */
  mayRelax(offset: number): boolean {
    if (isWithin(this.options.verbatim ?? [], offset)) return false;
    this.relaxed.add(offset);
    return true;
  }
}
