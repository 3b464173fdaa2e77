import type { Options as AcornOptions, Parser, Program } from 'acorn';
import { acorn, acornJsx } from './libraries.ts';

// MDX finds where code ends by asking a JavaScript parser. These are the parsers that it is given.

type JavaScriptParser = Pick<typeof Parser, 'parse' | 'parseExpressionAt'>;

let withJsx: typeof Parser | undefined;
const parser = () => (withJsx ??= acorn().Parser.extend(acornJsx()()));

export const jsxParser = (): JavaScriptParser => parser();

/** Whether the error is at the end of the code, so that the code may become valid with more of the page's text. */
const isCutShort = (error: unknown, code: string) =>
  error instanceof Error &&
  (error.message.startsWith('Unterminated comment') ||
    ('raisedAt' in error && Number(error.raisedAt) >= code.length));

/** Only finds where imports and exports end. Their errors are reported when the page is compiled. */
export const moduleParser = (): JavaScriptParser => ({
  parseExpressionAt: (...args) => parser().parseExpressionAt(...args),
  parse(code: string, options: AcornOptions): Program {
    try {
      parser().parse(code, options);
    } catch (error) {
      if (isCutShort(error, code) && /^SyntaxError: Un(expected token|terminated)/.test(String(error)))
        throw error;
    }
    return parser().parse('', options);
  },
});

/**
 * After an error, MDX tries again at every later `}` of the page. `check` throws as soon as an expression has an
 * error that no more text can fix.
 */
export function expressionParser(): JavaScriptParser & { check: () => void } {
  let failure: Error | undefined;
  return {
    parse: (...args) => parser().parse(...args),
    parseExpressionAt(code, position, options) {
      try {
        const node = parser().parseExpressionAt(code, position, options);
        if (/^\s*[^\s/]/.test(code.slice(node.end)))
          failure = new SyntaxError('Unexpected text after the expression');
        return node;
      } catch (error) {
        if (error instanceof SyntaxError && error.message.startsWith('Unexpected') && 'pos' in error)
          failure = Number(error.pos) < code.length ? error : undefined;
        throw error;
      }
    },
    check() {
      const error = failure;
      failure = undefined;
      if (error) throw error;
    },
  };
}
