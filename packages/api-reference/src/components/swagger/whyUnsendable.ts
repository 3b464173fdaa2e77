import { formatLabel, type Json } from '@lectern/theme/model';
import { plainText } from '../../model/json.ts';
import type { Operation } from '../../model/operations.ts';
import { parameterKey } from '../../model/parameters.ts';
import type { TryItLabels } from '../../sandbox/labels.ts';

/** Unicode's names for the invisible characters that come along when text is copied. */
const NAMES = new Map([
  ['\u00A0', 'no-break space'],
  ['\u00AD', 'soft hyphen'],
  ['\u200B', 'zero-width space'],
  ['\u200C', 'zero-width non-joiner'],
  ['\u200D', 'zero-width joiner'],
  ['\u200E', 'left-to-right mark'],
  ['\u200F', 'right-to-left mark'],
  ['\u2060', 'word joiner'],
  ['\uFEFF', 'zero-width no-break space'],
]);

function nameOf(character: string): string {
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  const name = NAMES.get(character) ?? (/[\p{C}\p{Z}]/u.test(character) ? '' : character);
  return name ? `${code} (${name})` : code;
}

/**
 * Why a request must not go to a real server: its path would be another operation's, or a header or a token has a
 * character that is not ASCII. `texts` are the headers and tokens, by name.
 */
export function whyUnsendable(
  operation: Operation,
  parameters: Record<string, Json | undefined>,
  texts: [name: string, text: string][],
  labels: TryItLabels,
): string | undefined {
  for (const parameter of operation.parameters.filter((each) => each.in === 'path')) {
    const name = plainText(parameter.name ?? '');
    const text = plainText(parameters[parameterKey(parameter)] ?? '').trim();
    if (text === '') return formatLabel(labels.tryItEmptyPath, { name });
    if (/^\.\.?$/.test(text)) return formatLabel(labels.tryItDotPath, { name });
  }
  for (const [name, text] of texts) {
    const character = /[^\t -~]/u.exec(text)?.[0];
    if (character) return formatLabel(labels.tryItBadCharacter, { name, character: nameOf(character) });
  }
  return undefined;
}
