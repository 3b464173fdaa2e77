import type { Json, JsonObject } from '@lectern/theme/model';
import { validate } from '../config/validate.ts';
import { parseYaml } from '../files/parseYaml.ts';
import { readText } from '../files/readText.ts';
import { findLine } from '../model/lines.ts';
import { InputError, problemsOf, type Place, type Problem } from '../model/problem.ts';
import { frontMatterSchema, TEXT_KEYS, type FrontMatter } from './frontMatterSchema.ts';
import { withinTimeLimit } from './timeLimit.ts';
import { hasMarkers, type VariableTable } from './variables.ts';

/** A Markdown file, read but not yet parsed. */
export interface Source {
  file: string;
  frontMatter: FrontMatter;
  /** The front matter as written, which is what the page's own code sees. */
  rawFrontMatter: JsonObject;
  /** The text, with blank lines in place of the front matter so that line numbers hold. */
  body: string;
  placeOf: (key: string) => Place;
  problems: Problem[];
}

const FRONT_MATTER = /^(\s*---[ \t]*\n(?:[^\n]*\n)*?)---[ \t]*(?=\n|$)/;
const STARTS_WITH_KEY = /^\s*---[ \t]*\n([ \t]*(#.*)?\n)*[ \t]*[\w-]+:/;

/** Reads a page. Its faults are recorded and not thrown, so that one run finds those of every page. */
export function readSource(file: string, variables: VariableTable): Source {
  let yaml = '';
  const placeOf = (key: string) => ({ file, line: findLine(yaml, [key]) });
  const source: Source = { file, frontMatter: {}, rawFrontMatter: {}, body: '', placeOf, problems: [] };
  try {
    const text = variables.mark(readText(file), file, source.problems);
    if (/^\+\+\+[ \t]*\n/.test(text))
      throw new InputError({
        file,
        line: 1,
        message: 'This front matter is TOML. Write it as YAML, between lines of "---".',
      });
    const match = FRONT_MATTER.exec(text);
    if (!match && STARTS_WITH_KEY.test(text)) {
      throw new InputError({
        file,
        line: 1,
        message: 'The front matter is never closed. End it with a line of "---".',
      });
    }
    yaml = match?.[1] ?? '';
    source.body = '\n'.repeat(yaml.split('\n').length - 1) + text.slice(match?.[0].length);
    const value = (yaml && withinTimeLimit(file, yaml.length, () => parseYaml(yaml, file, TEXT_KEYS))) || {};
    if (typeof value !== 'object' || Array.isArray(value)) {
      if (STARTS_WITH_KEY.test(text)) {
        throw new InputError({
          file,
          line: 2,
          message: 'The front matter must be lines of "key: value", with a space after the colon.',
        });
      }
      // The page opens with a horizontal rule.
      return { ...source, body: text };
    }
    source.rawFrontMatter = JSON.parse(JSON.stringify(value), (_key, item: Json) =>
      typeof item === 'string' && hasMarkers(item) ? variables.fill(item) : item,
    );
    source.frontMatter = validate(
      frontMatterSchema,
      { file, source: yaml, value: source.rawFrontMatter },
      'The front matter',
    );
  } catch (error) {
    source.problems.push(...problemsOf(error));
  }
  return source;
}
