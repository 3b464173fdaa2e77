import { SMALL_PAGE } from '../timeLimit.ts';
import { ParserChild } from './ParserChild.ts';
import { isSurelyMdx, parseIfPlain, type ParseRequest, type ParseResult } from './parseText.ts';

type SafeResult = ParseResult | { gaveUpAfter: number };

/** How many characters of text the latest results are kept for. Their trees are about ten times as large. */
const KEPT_TEXT = 1_000_000;

const child = new ParserChild();
process.on('exit', () => child.stop());

/** A partial is asked for by many pages, a post by its lists, and any page by `parseAhead` first. */
const results = new Map<string, Promise<string>>();
let keptText = 0;

function parseInChild(request: ParseRequest): Promise<string> {
  const key = `${request.format} ${request.inlineMath} ${request.text}`;
  const result = results.get(key) ?? child.parse(request);
  if (!results.delete(key)) keptText += key.length;
  results.set(key, result);
  for (const oldest of results.keys()) {
    if (keptText <= KEPT_TEXT || oldest === key) break;
    results.delete(oldest);
    keptText -= oldest.length;
  }
  return result;
}

/**
 * Parses a short page of plain Markdown at once, and any other in a child process. A hostile page can take all the
 * memory there is, or hang in native code, where a worker thread could not be stopped.
 */
export async function parseSafely(request: ParseRequest): Promise<SafeResult> {
  const plain = request.text.length < SMALL_PAGE ? parseIfPlain(request) : undefined;
  return plain && !('dialect' in plain) ? plain : JSON.parse(await parseInChild(request));
}

/** Whether a page goes to the child process, and is short enough for its result to be kept until its turn. */
export const gainsFromParsingAhead = (request: ParseRequest): boolean =>
  request.text.length < KEPT_TEXT / 20 && (request.text.length >= SMALL_PAGE || isSurelyMdx(request));

/** Has the child process start on a page while earlier ones are compiled. A failure is met in the page's turn. */
export function parseAhead(request: ParseRequest): void {
  parseInChild(request).catch(() => {});
}
