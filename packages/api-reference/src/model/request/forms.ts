// A form's fields, written as its `encoding` says.
import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText, entriesOf, isObject } from '../json.ts';
import { resolve } from '../references.ts';
import { parameterExample } from '../samples/examples.ts';
import { chooseType, contentText } from './mediaTypes.ts';
import { encodeAll, encodeForForm, encodeNothing, encodeReservedInQuery } from './percent.ts';
import { pairsOf, styledText } from './styles.ts';
import type { Pair, Part } from './wire.ts';

export const BYTES = 'application/octet-stream';

const encodingOf = (media: JsonObject, name: string) => asObject(asObject(media.encoding)[name]);

/** With any of these a field is written like a query parameter, and its `contentType` does not count. */
const isStyled = ({ style, explode, allowReserved }: JsonObject) =>
  [style, explode, allowReserved].some((rule) => rule !== undefined);

/** Each item of an array is a field of its own, and `null` is not sent. */
const itemsOf = (value: Json) => (Array.isArray(value) ? value : [value]).filter((item) => item !== null);

function contentOf(item: Json | File, encoding: JsonObject): Pick<Part, 'value' | 'contentType'> {
  const allowed = asText(encoding.contentType) ?? '';
  if (item instanceof File) return { value: item, contentType: chooseType(allowed, BYTES, item.type) };
  const type = chooseType(allowed, typeof item === 'object' ? 'application/json' : 'text/plain');
  return { value: contentText(item, type), contentType: type === 'text/plain' ? undefined : type };
}

export function formPairs(value: Json, media: JsonObject): Pair[] {
  return entriesOf(value).flatMap(([name, field]) => {
    const encoding = encodingOf(media, name);
    if (isStyled(encoding))
      return pairsOf(name, field, encoding, encoding.allowReserved ? encodeReservedInQuery : encodeAll);
    return itemsOf(field).map((item) => {
      const text = contentText(item, chooseType(asText(encoding.contentType) ?? '', ''));
      return { name, value: text, encoded: `${encodeForForm(name)}=${encodeForForm(text)}` };
    });
  });
}

export const joinPairs = (pairs: Pair[], separator = '&') =>
  pairs.map(({ encoded }) => encoded).join(separator);

/** The headers that a part must have, with their examples. */
function headersOf(document: JsonObject, encoding: JsonObject): Part['headers'] {
  const headers = entriesOf(encoding.headers).flatMap(([name, reference]): [string, string][] => {
    const header: JsonObject = { ...resolve(document, reference), in: 'header' };
    if (header.required !== true || /^content-type$/i.test(name)) return [];
    return [[name, styledText(name, parameterExample(document, header).value, header, encodeNothing)]];
  });
  return headers.length > 0 ? Object.fromEntries(headers) : undefined;
}

/** `files` are by field name or, where the parts have no names, by index. */
export function formParts(
  document: JsonObject,
  value: Json,
  files: Record<string, File[]>,
  media: JsonObject,
): Part[] {
  const filesOf = new Map(Object.entries(files));
  const part = (item: Json | File, encoding: JsonObject, name?: string): Part => ({
    name,
    ...contentOf(item, encoding),
    headers: headersOf(document, encoding),
  });
  if (Array.isArray(value))
    return value.map((item, index) =>
      part(
        filesOf.get(String(index))?.[0] ?? item,
        asObject(asList(media.prefixEncoding)[index] ?? media.itemEncoding),
      ),
    );

  const fields = new Map(isObject(value) ? entriesOf(value) : []);
  return [...new Set([...fields.keys(), ...filesOf.keys()])].flatMap((name) => {
    const encoding = encodingOf(media, name);
    const field = fields.get(name) ?? null;
    const uploads = filesOf.get(name);
    if (uploads || !isStyled(encoding))
      return (uploads ?? itemsOf(field)).map((item) => part(item, encoding, name));
    return pairsOf(name, field, encoding, encodeNothing).map((pair) =>
      part(pair.value, { headers: encoding.headers }, pair.name),
    );
  });
}
