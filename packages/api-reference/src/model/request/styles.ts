// The `style`, `explode` and `allowReserved` of a parameter, or of a form's field.
import type { Json, JsonObject } from '@lectern/theme/model';
import { asText, entriesOf, isObject, plainText } from '../json.ts';
import { encodeAll, encodeNothing, type Encode } from './percent.ts';
import type { Pair } from './wire.ts';

const DELIMITERS = new Map([
  ['spaceDelimited', ' '],
  ['pipeDelimited', '|'],
]);

const styleOf = ({ style, in: place }: JsonObject) =>
  asText(style) ?? (place === 'path' || place === 'header' ? 'simple' : 'form');

const explodes = (rules: JsonObject) =>
  typeof rules.explode === 'boolean' ? rules.explode : ['form', 'cookie'].includes(styleOf(rules));

/** What joins the items of an array parameter, unless the parameter is repeated for each. */
export function separatorOf(parameter: JsonObject): string | undefined {
  const style = styleOf(parameter);
  if (style === 'deepObject') return undefined;
  if (!explodes(parameter) || style === 'simple') return DELIMITERS.get(style) ?? ',';
  return style === 'label' ? '.' : undefined;
}

const textOf = (value: Json) => (value === null ? '' : plainText(value));
const membersOf = (value: JsonObject) => entriesOf(value).filter(([, member]) => member !== null);

/** What a value that is not exploded lists: its items, or its keys and values in turn. */
function listedTexts(value: Json): string[] {
  if (Array.isArray(value)) return value.filter((item) => item !== null).map(textOf);
  return (isObject(value) ? membersOf(value).flat() : [value]).map(textOf);
}

/** The specification defines one level. Deeper ones, and arrays, are written as Rails, PHP and `qs` read them. */
function leavesOf(name: string, value: Json): [string, Json][] {
  if (Array.isArray(value)) return value.flatMap((item, index) => leavesOf(`${name}[${index}]`, item));
  if (!isObject(value)) return [[name, value]];
  return membersOf(value).flatMap(([key, member]) => leavesOf(`${name}[${key}]`, member));
}

/** A value in a style that names it: in a query, a form, a cookie or a `matrix` path. */
export function pairsOf(name: string, value: Json, rules: JsonObject, encode: Encode): Pair[] {
  const encodeName = encode === encodeNothing ? encode : encodeAll;
  const delimiter = DELIMITERS.get(styleOf(rules)) ?? ',';
  const pair = (key: string, words: string[]): Pair => ({
    name: key,
    value: words.join(delimiter),
    encoded: `${encodeName(key)}=${words.map(encode).join(delimiter === ',' ? ',' : encodeName(delimiter))}`,
  });
  if (styleOf(rules) === 'deepObject')
    return leavesOf(name, value).map(([key, leaf]) => pair(key, [textOf(leaf)]));
  const words = listedTexts(value);
  if (!explodes(rules)) return words.length > 0 ? [pair(name, words)] : [];
  if (!isObject(value)) return words.map((word) => pair(name, [word]));
  return membersOf(value).flatMap(([key, member]) =>
    (Array.isArray(member) ? listedTexts(member) : [textOf(member)]).map((word) => pair(key, [word])),
  );
}

/** A value in a style of a path or a header. */
export function styledText(name: string, value: Json, rules: JsonObject, encode: Encode): string {
  const style = styleOf(rules);
  if (style === 'matrix')
    return pairsOf(name, value, rules, encode)
      .map((pair) => `;${pair.value === '' ? pair.encoded.slice(0, -1) : pair.encoded}`)
      .join('');
  const words =
    explodes(rules) && isObject(value)
      ? membersOf(value).map(([key, member]) => `${encode(key)}=${encode(textOf(member))}`)
      : listedTexts(value).map(encode);
  if (style === 'label') return words.length > 0 ? `.${words.join(explodes(rules) ? '.' : ',')}` : '';
  // Swagger 2.0 allowed spaces and pipes here too.
  const delimiter = DELIMITERS.get(style);
  return words.join(delimiter ? encode(delimiter) : ',');
}
