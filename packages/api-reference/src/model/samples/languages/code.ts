// Literals and layout that the languages share.
import type { Json } from '@lectern/theme/model';
import { entriesOf, isExactNumber, isObject, plainText, writeJson } from '../../json.ts';

/** Control characters and line separators, which no literal may hold as they are. */
const INVISIBLE = /[^\P{Cc}\n]|[\u2028\u2029\uFEFF]/gu;

/** Whether a literal that has no escapes can hold the text. */
export const isVerbatim = (text: string) => text.search(INVISIBLE) < 0 && text.isWellFormed();

const escapeInvisible = (json: string) =>
  json.replace(INVISIBLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** A string in double quotes, as Python, JavaScript, Go, Java and C# all read it. */
export const doubleQuote = (text: string) => escapeInvisible(JSON.stringify(text.toWellFormed()));

/** Indented JSON for a literal of several lines. More indentation does not change it. */
export const jsonBlock = (value: Json) => escapeInvisible(writeJson(value, 2));

export const indent = (code: string, unit: string) => code.replace(/^(?=[^\n])/gm, unit);

/** Items between brackets, one a line. */
export const listOf = (open: string, items: string[], close: string, unit: string) =>
  items.length > 0 ? `${open}\n${indent(items.join(',\n'), unit)},\n${close}` : open + close;

type Line = string | false | undefined;

export const compact = (...all: Line[]) => all.flatMap((line) => line || []);
export const lines = (...all: Line[]) => all.filter(Boolean).join('\n');
export const paragraphs = (...all: Line[]) => all.filter(Boolean).join('\n\n');

export interface Syntax {
  unit: string;
  quote: (text: string) => string;
  member: (key: string, value: string) => string;
  /** For `null`, `true` and `false`, where they are spelled otherwise. */
  words?: Record<string, string>;
  braces?: [string, string];
  emptyObject?: string;
}

const SHORT_LIST = 40;

/** Data as a literal of a language. */
export function literalOf(value: Json, syntax: Syntax): string {
  const { unit, quote, member, words, braces: [open, close] = ['{', '}'], emptyObject = '{}' } = syntax;
  if (Array.isArray(value)) {
    const items = value.map((item) => literalOf(item, syntax));
    const line = items.join(', ');
    return line.length <= SHORT_LIST && !line.includes('\n') ? `[${line}]` : listOf('[', items, ']', unit);
  }
  if (isObject(value)) {
    const members = entriesOf(value).map(([key, item]) => member(key, literalOf(item, syntax)));
    return members.length > 0 ? listOf(open, members, close, unit) : emptyObject;
  }
  if (typeof value === 'string' && !isExactNumber(value)) return quote(value);
  return words?.[plainText(value)] ?? plainText(value);
}

/** Whether data holds a number that a language's floats would round. */
export const hasExactNumber = (value: Json | undefined): boolean =>
  typeof value === 'object' && value !== null
    ? Object.values(value).some(hasExactNumber)
    : isExactNumber(value);
