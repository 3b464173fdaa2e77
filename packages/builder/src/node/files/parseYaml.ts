import type { DataOptions, Json } from '@lectern/theme/model';
import { constructFromEvents, YAMLException, type Schema } from 'js-yaml';
import { lineAt } from '../model/lines.ts';
import { InputError } from '../model/problem.ts';
import { explainError } from './yaml/explainError.ts';
import { hideControls, readEvents, showControls } from './yaml/readEvents.ts';
import { repeatedKeys } from './yaml/repeatedKeys.ts';
import { lenientSchema, Literal, strictSchema } from './yaml/schemas.ts';

interface ParseSettings extends Pick<DataOptions, 'longNumber' | 'respelled' | 'onRepeatedKey'> {
  schema: Schema;
  textKeys: ReadonlySet<string>;
  /** Applied to every key and string. */
  fill: (text: string) => string;
  /** Stops aliases from expanding until memory runs out. Each value costs 1, plus `costOf` its text. */
  budget: number;
  costOf: (text: string) => number;
}

/** Only an alias that holds itself gets this deep, as the parser stops at 100. */
const MAX_DEPTH = 500;
const MAX_REPEATED_KEYS = 100;

/** Parses front matter or settings. Under `textKeys`, numbers and booleans stay as typed, so `title: 1.10` keeps its zero. */
export function parseYaml(source: string, file: string, textKeys: ReadonlySet<string>): unknown {
  const text = hideControls(source);
  const value = parse(text, file, {
    schema: lenientSchema,
    textKeys,
    fill: text === source ? String : showControls,
    budget: 1_000_000 + text.length * 2,
    costOf: ({ length }) => length,
  });
  return value ?? null;
}

/** Parses a plugin's YAML or JSON. It may be far larger than settings, and a `!tag` in it is an error. */
export function parseData(
  source: string,
  file: string,
  fill: (text: string) => string,
  { textKeys, longNumber, respelled, onRepeatedKey }: DataOptions,
): Json | undefined {
  return parse(source, file, {
    schema: strictSchema,
    textKeys: new Set(textKeys),
    longNumber,
    respelled,
    onRepeatedKey,
    fill,
    budget: 1000 + source.length * 20,
    costOf: () => 0,
  });
}

function parse(source: string, file: string, settings: ParseSettings): Json | undefined {
  const { schema, textKeys, longNumber, respelled, onRepeatedKey, fill, costOf } = settings;
  const refuse = (message: string) => new InputError({ file, line: 1, message });
  let remaining = settings.budget;

  // Each use of an alias gets a copy of its own, which the caller may change.
  function toJson(value: unknown, key: string, depth: number): Json {
    remaining -= 1 + (typeof value === 'string' ? costOf(value) : 0);
    if (remaining < 0 || depth > MAX_DEPTH)
      throw refuse(
        'This is not valid YAML: its aliases expand to too much data. Use fewer, or "$ref" in an API description.',
      );
    if (typeof value === 'string') return fill(value);
    if (value instanceof Literal) {
      remaining -= costOf(value.source);
      if (textKeys.has(key)) return value.source;
      if (longNumber && value.isRounded) return longNumber(value.source);
      return respelled && String(value.value) !== value.source
        ? respelled(value.source, value.value)
        : value.value;
    }
    if (Array.isArray(value)) return value.map((item) => toJson(item, key, depth + 1));
    if (typeof value !== 'object' || value === null) return null;
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => {
        remaining -= costOf(name);
        return [fill(name), toJson(item, name, depth + 1)];
      }),
    );
  }

  let documents: unknown[];
  try {
    const { events, text } = readEvents(source);
    const json = /\.json$/i.test(file);
    documents = constructFromEvents(events, { source: text, schema, json });
    if (json && onRepeatedKey)
      for (const { key, offset } of repeatedKeys(events, text).slice(0, MAX_REPEATED_KEYS))
        onRepeatedKey(fill(key), { file, line: lineAt(text, offset) });
  } catch (error) {
    throw error instanceof YAMLException ? new InputError(explainError(error, source, file)) : error;
  }
  const [document, ...others] = documents.filter((one) => one !== null);
  if (others.length > 0)
    throw refuse(
      'This file contains several YAML documents. Remove the "---" between them, or split the file.',
    );
  return document === undefined ? undefined : toJson(document, '', 0);
}
