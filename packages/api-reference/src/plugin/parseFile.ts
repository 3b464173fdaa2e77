import { readFileSync, statSync } from 'node:fs';
import type { Json, PluginHost, Problem } from '@lectern/theme/model';
import {
  CORE_SCHEMA,
  defineScalarTag,
  floatCoreTag,
  intCoreTag,
  loadAll,
  mergeTag,
  YAMLException,
  type ScalarTagDefinition,
} from 'js-yaml';
import { exactNumber } from '../model/json.ts';

/** A fault that stops an API from being shown. */
export class FileError extends Error {
  readonly problem: Problem;

  constructor(file: string, line: number, message: string) {
    super(message);
    this.problem = { file, line, message };
  }
}

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;
/** Aliases may repeat a value, but not until memory runs out. */
const MAX_VALUES_PER_CHARACTER = 20;
const MAX_DEPTH = 500;
const MAX_MEGABYTES = 50;

function keepingDigits(tag: ScalarTagDefinition) {
  return defineScalarTag(tag.tagName, {
    ...tag,
    resolve(source, isExplicit, tagName) {
      const value = tag.resolve(source, isExplicit, tagName);
      const isRounded =
        typeof value === 'number' &&
        source.length > 15 &&
        JSON_NUMBER.test(source) &&
        String(value) !== source;
      return isRounded ? exactNumber(source) : value;
    },
  });
}

// The core schema has no dates, so `2024-05-01` stays as written.
const schema = CORE_SCHEMA.withTags(mergeTag, keepingDigits(intCoreTag), keepingDigits(floatCoreTag));

/** A file's text, in UTF-8 or, as PowerShell saves it, UTF-16. */
export function readText(file: string): string {
  if (statSync(file).size > MAX_MEGABYTES * 2 ** 20)
    throw new FileError(
      file,
      1,
      `This file is over the limit of ${MAX_MEGABYTES} MB. Split it into several APIs.`,
    );
  const bytes = readFileSync(file);
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw new FileError(file, 1, 'This file is not UTF-8 text. Save it with the UTF-8 encoding.');
  }
}

/** Parses YAML or JSON, and fills in the site's variables. */
export function parseFile(text: string, file: string, { variables }: PluginHost): Json | undefined {
  const isJson = /\.json$/i.test(file);
  let remaining = 1000 + text.length * MAX_VALUES_PER_CHARACTER;

  // This also gives each use of an alias a copy of its own, which the bundler may change.
  function fill(value: unknown, depth: number): Json {
    if (remaining-- < 0 || depth > MAX_DEPTH)
      throw new FileError(file, 1, 'The YAML aliases in this file unfold without end. Use "$ref" instead.');
    if (typeof value === 'string') return variables.fill(value);
    if (typeof value === 'number' || typeof value === 'boolean') return value;
    if (Array.isArray(value)) return value.map((item) => fill(item, depth + 1));
    return value
      ? Object.fromEntries(
          Object.entries(value).map(([key, item]) => [variables.fill(key), fill(item, depth + 1)]),
        )
      : null;
  }

  try {
    const documents = loadAll(variables.mark(text, file), { schema, json: isJson }).filter(
      (document) => document !== null,
    );
    if (documents.length > 1)
      throw new FileError(
        file,
        1,
        'This file holds several YAML documents. Remove the "---" between them, or split the file.',
      );
    return documents.length === 0 ? undefined : fill(documents[0], 0);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const pastedSpace = text.search(/^ *(?:-|[\w-]+:)?[\u00a0\u3000]/m);
    if (pastedSpace !== -1 && Math.abs(lineAt(text, pastedSpace) - (error.mark?.line ?? 0) - 1) <= 1)
      throw new FileError(
        file,
        lineAt(text, pastedSpace),
        'This line has a no-break or wide space where a plain one belongs. Type it again.',
      );
    throw new FileError(
      file,
      (error.mark?.line ?? 0) + 1,
      `This is not valid ${isJson ? 'JSON' : 'YAML'}: ${error.reason}.`,
    );
  }
}

export const lineAt = (text: string, offset: number) => text.slice(0, Math.max(offset, 0)).split('\n').length;
