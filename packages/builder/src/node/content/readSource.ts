import type { Json, JsonObject } from '@lectern/theme/model';
import { validate } from '../config/validate.ts';
import { parseYaml } from '../files/parseYaml.ts';
import { readText } from '../files/readText.ts';
import { lostText } from '../files/yaml/lostText.ts';
import { findLine, lineAt } from '../model/lines.ts';
import { InputError, problemsOf, type Place, type Problem } from '../model/problem.ts';
import { keyTypos } from './frontMatter/keyTypos.ts';
import { splitFrontMatter, STARTS_WITH_KEY } from './frontMatter/splitFrontMatter.ts';
import { strayFrontMatter } from './frontMatter/strayFrontMatter.ts';
import { frontMatterSchema, TEXT_KEYS, type FrontMatter } from './frontMatter/schema.ts';
import { withinTimeLimit } from './timeLimit.ts';
import { hasMarkers, type VariableTable } from '../model/variables.ts';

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

/** Reads a page. Its faults are recorded and not thrown, so that one run finds those of every page. */
export function readSource(file: string, variables: VariableTable): Source {
  let yaml = '';
  const placeOf = (key: string) => ({ file, line: findLine(yaml, [key]) });
  const source: Source = { file, frontMatter: {}, rawFrontMatter: {}, body: '', placeOf, problems: [] };
  try {
    const text = variables.mark(readText(file), file, source.problems);
    ({ yaml, body: source.body } = splitFrontMatter(text, file));
    const value = (yaml && withinTimeLimit(file, yaml.length, () => parseYaml(yaml, file, TEXT_KEYS))) || {};
    if (typeof value !== 'object' || Array.isArray(value)) {
      if (STARTS_WITH_KEY.test(yaml)) {
        throw new InputError({
          file,
          line: lineAt(yaml, yaml.indexOf('---')) + 1,
          message: 'The front matter must be lines of "key: value", with a space after the colon.',
        });
      }
      // The page opens with a horizontal rule.
      return { ...source, body: text, problems: [...source.problems, ...strayFrontMatter(text, file)] };
    }
    source.rawFrontMatter = JSON.parse(JSON.stringify(value), (_key, item: Json) =>
      typeof item === 'string' && hasMarkers(item) ? variables.fill(item) : item,
    );
    source.problems.push(
      ...withinTimeLimit(file, yaml.length, () => keyTypos(source.rawFrontMatter, placeOf)),
      ...lostText(yaml, file, TEXT_KEYS),
      ...strayFrontMatter(source.body, file),
    );
    source.frontMatter = validate(
      frontMatterSchema,
      { file, source: yaml, value: source.rawFrontMatter },
      'The front matter',
    );
    // An empty "draft:" in a translation must not replace the value that it inherits.
    for (const [key, item] of Object.entries(source.frontMatter))
      if (item === undefined) delete source.frontMatter[key];
  } catch (error) {
    source.problems.push(...problemsOf(error));
  }
  return source;
}
