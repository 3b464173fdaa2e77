import { EVENT_ID, SCALAR_STYLE, type ScalarEvent } from 'js-yaml';
import { lineAt } from '../../model/lines.ts';
import type { Problem } from '../../model/problem.ts';
import { outlineOf, type OutlineNode } from './outline.ts';

/** A real comment has a space after its sign, and seldom starts with a number. */
const UNMEANT_COMMENT = /^[ \t]+#([^\s#]| \d)/;
const MAX_WARNINGS = 20;

function lossIn(
  text: string,
  scalar: ScalarEvent,
  keyStart: number,
  aliases: Set<string>,
): string | undefined {
  if (scalar.style !== SCALAR_STYLE.PLAIN) return undefined;
  const restOfLine = (start: number) => /.*/.exec(text.slice(start, start + 200))?.[0] ?? '';
  const after =
    scalar.valueEnd === -1 ? restOfLine(keyStart).replace(/^[^:]*:/, '') : restOfLine(scalar.valueEnd);
  if (UNMEANT_COMMENT.test(after)) return 'from "#" on as a comment';
  if (scalar.tagStart !== -1 && !text.startsWith('!!', scalar.tagStart))
    return 'that starts with "!" as a tag';
  const anchor = text.slice(scalar.anchorStart, scalar.anchorEnd);
  return anchor && !aliases.has(`*${anchor}`) ? 'that starts with "&" as an anchor' : undefined;
}

/** Warns where valid YAML drops part of the text under one of `keys`, as in `title: Issue #42 fixed`. */
export function lostText(source: string, file: string, keys: ReadonlySet<string>): Problem[] {
  if (!/[ \t]#|[\s[][!&]/.test(source)) return [];
  const { root, text } = outlineOf(source);
  const aliases = new Set(text.match(/\*[^\s,[\]{}]+/g));
  let count = 0;

  function check({ event, start, children }: OutlineNode, key: string): Problem[] {
    if (event.type !== EVENT_ID.SCALAR)
      return [...(children ?? [])].flatMap(([name, child]) => {
        if (event.type === EVENT_ID.SEQUENCE) return check(child, key);
        return keys.has(name) ? check(child, name) : [];
      });
    const loss = lossIn(text, event, start, aliases);
    if (!loss || ++count > MAX_WARNINGS) return [];
    const message = `Part of "${key}" is lost: YAML reads text ${loss}. Put quotes around the value.`;
    return [{ file, line: lineAt(text, Math.max(start, event.valueEnd)), message, kind: 'warning' }];
  }

  return root ? check(root, '') : [];
}
