import type { Json } from '@lectern/theme/model';
import { exactNumber } from './json.ts';

/** Strings are matched too, so that digits inside them are passed over. */
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/gi;

/** Like `JSON.parse`, but a number that JavaScript would round keeps its digits. */
export function readJson(json: string): Json {
  const value: Json = JSON.parse(json);
  if (!/[\d.]{16}/.test(json)) return value;
  const marked = json.replace(STRING_OR_NUMBER, (token) =>
    token.startsWith('"') || token.length < 16 || String(Number(token)) === token
      ? token
      : `"${exactNumber(token)}"`,
  );
  return marked === json ? value : JSON.parse(marked);
}

/** The same, but undefined for text that is not JSON. */
export function tryReadJson(text: string): Json | undefined {
  try {
    return readJson(text);
  } catch {
    return undefined;
  }
}
