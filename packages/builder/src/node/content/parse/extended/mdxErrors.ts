import { fieldOf } from '../../../model/fieldOf.ts';

export class MdxError extends Error {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}

export const invalidMdx = (line: number, reason: string, advice: string) =>
  new MdxError(line, `This is not valid MDX: ${reason}. ${advice}`);

export const TAG_ADVICE = 'Close the tag, or write "\\<" to show the "<" as text.';
const SCRIPT_ADVICE = 'Fix the JavaScript, or write "\\{" to show the "{" as text.';

/** An error of the MDX parser, in our words. `startLine` is where the tag, expression or import began. */
export function explain(error: unknown, startLine: number): MdxError {
  if (error instanceof MdxError) return error;
  const cause = fieldOf(error, 'cause') ?? error;
  const line = Number(fieldOf(fieldOf(cause, 'loc'), 'line') ?? fieldOf(error, 'line') ?? startLine);
  // The parser's notes in brackets suggest spellings that are not needed here.
  const reason = String(fieldOf(cause, 'message')).replace(/ \(note: .*/s, '');
  const source = fieldOf(error, 'source');

  if (source === 'micromark-extension-mdxjs-esm') {
    const message = `This is not valid JavaScript: ${reason}. A block that starts with "import" or "export" is code. Finish it, or reword the sentence.`;
    return new MdxError(startLine, message);
  }
  if (source === 'micromark-extension-mdx-expression' && fieldOf(error, 'ruleId') === 'unexpected-eof')
    return new MdxError(
      startLine,
      'This "{" is never closed. Add the "}", or write "\\{" to show the "{" as text.',
    );
  if (cause instanceof SyntaxError || cause !== error || source === 'micromark-extension-mdx-expression')
    return invalidMdx(line, `The expression cannot be read (${reason})`, SCRIPT_ADVICE);
  return invalidMdx(line, reason, 'Fix the tag, or write "\\<" to show the "<" as text.');
}
