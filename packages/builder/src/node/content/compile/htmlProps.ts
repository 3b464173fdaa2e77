import type { Json, JsonObject } from '@lectern/theme/model';
import { find, hastToReact, html, svg } from 'property-information';
import styleToJs from 'style-to-js';

const UNCONTROLLED: Record<string, string> = { value: 'defaultValue', checked: 'defaultChecked' };

/**
 * HTML attributes as React's props, however they were spelled: `class`, `frameborder` and `style="…"` all work.
 * `skipped` is called for each attribute that React does not accept.
 */
export function htmlProps(
  tag: string,
  attributes: JsonObject,
  inSvg: boolean,
  skipped: (reason: string) => void,
): JsonObject {
  const props: JsonObject = {};
  for (const [written, given] of Object.entries(attributes)) {
    if (given === undefined || given === null) continue;
    const info = find(inSvg ? svg : html, written);
    let name = info.space ? (hastToReact[info.property] ?? info.property) : info.attribute;
    let value: Json = Array.isArray(given) ? given.join(info.commaSeparated ? ', ' : ' ') : given;

    if (/^on[a-z]+$/i.test(name) || name === 'ref') {
      skipped(
        `"${written}" is left out, because a handler cannot be text. Write it as a function in braces.`,
      );
      continue;
    }
    if (name === 'style' && typeof value === 'string') {
      try {
        value = styleToJs(value, { reactCompat: true });
      } catch {
        skipped(`The style "${value}" is left out, because it is not valid CSS.`);
        continue;
      }
    }
    if (info.boolean && typeof value === 'string') value = true;
    if (name.startsWith('data-') && value === true) value = '';
    if (tag === 'input') name = UNCONTROLLED[name] ?? name;
    props[name] = value;
  }
  return props;
}
