import { SMALL_PAGE } from '../timeLimit.ts';
import { ParserChild } from './ParserChild.ts';
import { isSurelyMdx, parseIfPlain, type ParseRequest, type ParseResult } from './parseText.ts';

type SafeResult = ParseResult | { gaveUpAfter: number };

/** How many characters of text the latest results are kept for. Their trees are about ten times as large. */
const KEPT_TEXT = 1_000_000;

const child = new ParserChild();
process.on('exit', () => child.stop());

/**
 * Recent results. The same text is often parsed again: a partial for each page, a post for each list, and any page
 * after `parseAhead`.
 */
const results = new Map<string, Promise<string>>();
let keptText = 0;

function forget(key: string): void {
  if (results.delete(key)) keptText -= key.length;
}

function parseInChild(request: ParseRequest): Promise<string> {
  const key = `${request.format} ${request.inlineMath} ${request.text}`;
  const result = results.get(key) ?? child.parse(request);
  forget(key);
  results.set(key, result);
  keptText += key.length;
  for (const oldest of results.keys()) {
    if (keptText <= KEPT_TEXT || oldest === key) break;
    forget(oldest);
  }
  // The child may start the next time, so its failure to start is not kept.
  result.catch(() => forget(key));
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

/**
 * Starts parsing a page in the child process while earlier ones are compiled. `parseSafely` reports any failure later.
 */
export function parseAhead(request: ParseRequest): void {
  parseInChild(request).catch(() => {});
}
