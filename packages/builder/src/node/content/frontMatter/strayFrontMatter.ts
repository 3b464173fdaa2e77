import type { Problem } from '../../model/problem.ts';
import { flagOf, HIDING_KEYS, PAGE_KEYS } from './schema.ts';
import { keyMeantBy } from './keyTypos.ts';

/** Misplaced front matter is still near the top of the page. */
const SEARCHED_CHARACTERS = 4000;

const COMMENT = /<!--[^]*?(-->|$)|\{\/\*[^]*?(\*\/\}|$)/g;
/** From here on, front matter may be an example. */
const CODE = /```|~~~|<pre\b|<code|[{=(]\s*`/i;
/** A line of "---", also when it is mistyped or a word processor has changed it. */
const FENCE = /^[^\p{L}\p{N}|]*([-+;=_*]{2}|[–—])[^\p{L}\p{N}|]*(ya?ml|toml|json)?$/u;
const SETTING = /^["']?([\w-]+)["']?\s*[:=：]\s*["']?(.*?)["']?,?(?: #.*)?$/;

/**
 * Finds front matter in a page's text: below an import or a heading, or with its fences mistyped or missing.
 * `body` has the lines of the file.
 */
export function strayFrontMatter(body: string, file: string): Problem[] {
  const [top = ''] = body
    .slice(0, SEARCHED_CHARACTERS)
    .replace(COMMENT, (comment) => comment.replace(/.+/g, ''))
    .split(CODE, 1);
  const advice = 'Put it at the top of the file, between two lines of "---".';
  let warning: Problem | undefined;
  // Whether only settings and blank lines have come since the start of the page, or since a fence.
  let after: 'start' | 'fence' | undefined = 'start';
  const lines = top.split('\n').map((line) => line.trimEnd());

  for (const [index, line] of lines.entries()) {
    const [, key, value] = SETTING.exec(line) ?? [];
    if (key === undefined) {
      if (!line.startsWith('    ') && FENCE.test(line.slice(0, 100))) after = 'fence';
      else if (!/^([\s{]|- |$)/.test(line)) after = undefined;
      continue;
    }
    const place = { file, line: index + 1 };
    const isEnclosed = after !== undefined || FENCE.test(lines[index + 1]?.slice(0, 100) ?? '');
    if (isEnclosed && flagOf(value) === true && HIDING_KEYS.includes(keyMeantBy(key) ?? ''))
      return [
        {
          ...place,
          message: `"${key}" is not in the front matter, so this page would be published. ${advice}`,
        },
      ];
    if (after === 'fence' && PAGE_KEYS.includes(key))
      warning ??= {
        ...place,
        kind: 'warning',
        message: `This looks like front matter, but is shown as text. ${advice}`,
      };
  }
  return warning ? [warning] : [];
}
