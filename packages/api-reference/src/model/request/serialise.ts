import type { Json, JsonObject } from '@lectern/theme/model';
import { asObject, asText, entriesOf, isObject } from '../json.ts';
import type { Operation } from '../operations.ts';
import { parameterKey } from '../parameters.ts';
import { resolve } from '../references.ts';
import { BYTES, formPairs, formParts, joinPairs } from './forms.ts';
import {
  chooseType,
  contentText,
  isJsonText,
  isJsonType,
  isMultipartType,
  isUrlEncodedType,
} from './mediaTypes.ts';
import { encodeAll, encodeNothing, encodeReservedInPath, encodeReservedInQuery } from './percent.ts';
import { pairsOf, styledText } from './styles.ts';
import type { BodyValue, RequestValues, WireBody, WireRequest } from './wire.ts';

/** The parameter as it stands in its place. In a query or a cookie that includes its name. */
export function serialiseParameter(document: JsonObject, parameter: JsonObject, data: Json): string {
  const { in: place, style, allowReserved } = parameter;
  const name = asText(parameter.name) ?? '';
  const [mediaType, media] = entriesOf(parameter.content)[0] ?? [];
  const isForm = mediaType !== undefined && isUrlEncodedType(mediaType);
  let value = data;
  if (isForm && isObject(data)) value = joinPairs(formPairs(data, resolve(document, media)));
  else if (mediaType) value = contentText(data, mediaType);
  const rules = mediaType ? { in: place } : parameter;

  if (place === 'querystring')
    return (isForm ? encodeReservedInQuery : encodeAll)(contentText(value, 'text/plain'));
  if (place === 'header') return styledText(name, value, rules, encodeNothing);
  if (place === 'path')
    return styledText(name, value, rules, allowReserved ? encodeReservedInPath : encodeAll);
  const encode = style === 'cookie' ? encodeNothing : allowReserved ? encodeReservedInQuery : encodeAll;
  return joinPairs(pairsOf(name, value, rules, encode), place === 'cookie' ? '; ' : '&');
}

function serialiseBody(document: JsonObject, operation: Operation, given: BodyValue): [string, WireBody] {
  const { mediaType } = given;
  if ('file' in given)
    return [chooseType(mediaType, BYTES, given.file.type), { kind: 'file', file: given.file }];
  const content = 'text' in given ? given.text : given.value;
  const isData = typeof content !== 'string' || isJsonText(content);
  const type = /^multipart\/\*/i.test(mediaType)
    ? 'multipart/form-data'
    : chooseType(mediaType, isData || /json/i.test(mediaType) ? 'application/json' : 'text/plain');
  if ('text' in given) return [type, { kind: 'text', text: given.text }];

  const { value, files = {} } = given;
  const media = resolve(
    document,
    asObject(resolve(document, operation.definition.requestBody).content)[mediaType],
  );
  if (isMultipartType(type) && typeof value === 'object')
    return [
      type.replace(/;\s*boundary=[^;]*/i, ''),
      { kind: 'multipart', parts: formParts(document, value, files, media) },
    ];
  if (isUrlEncodedType(type) && typeof value === 'object')
    return [type, { kind: 'form', pairs: formPairs(value, media) }];
  if (isJsonType(type) && !isJsonText(value)) return [type, { kind: 'json', value }];
  return [type, { kind: 'text', text: contentText(value, type) }];
}

/** The request that gives an operation these values. Nothing is checked: a wrong request gets the server's answer. */
export function serialiseRequest(
  document: JsonObject,
  operation: Operation,
  values: RequestValues,
): WireRequest {
  const writtenIn = (...places: string[]) =>
    operation.parameters.flatMap((parameter): [string, string][] => {
      if (!places.includes(asText(parameter.in) ?? '')) return [];
      const key = parameterKey(parameter);
      const value = values.parameters[key];
      const text =
        values.serialised?.[key] ??
        (value === undefined ? undefined : serialiseParameter(document, parameter, value));
      return text === undefined ? [] : [[asText(parameter.name) ?? '', text]];
    });
  const joined = (separator: string, ...places: string[]) =>
    writtenIn(...places)
      .flatMap(([, text]) => text || [])
      .join(separator);

  const inPath = new Map(writtenIn('path'));
  const isDeclared = (name: string) =>
    operation.parameters.some((parameter) => parameterKey(parameter) === `path.${name}`);
  // Some descriptions tell two operations on one path apart by a fragment, which is never sent.
  const path = operation.path
    .replace(/#.*/s, '')
    .split(/\{([^{}]+)\}/)
    .map((piece, index) => {
      if (index % 2 === 0) return encodeReservedInQuery(piece);
      return inPath.get(piece) ?? (isDeclared(piece) ? '' : encodeAll(piece));
    })
    .join('');
  const query = joined('&', 'query', 'querystring');

  // A line break would end the header, and no client sends one.
  const headers = new Map(
    writtenIn('header').map(([name, text]) => [name, text.replace(/\s*[\r\n]\s*/g, ' ').trim()]),
  );
  const cookies = joined('; ', 'cookie').replace(/[\r\n]/g, encodeAll);
  if (cookies) {
    const name = [...headers.keys()].find((known) => /^cookie$/i.test(known)) ?? 'Cookie';
    headers.set(name, [headers.get(name) ?? [], cookies].flat().join('; '));
  }
  const [type, body] = values.body ? serialiseBody(document, operation, values.body) : [];
  if (type) headers.set('Content-Type', type);
  return {
    method: operation.method,
    url: values.server.replace(/\/+$/, '') + path + (query && (path.includes('?') ? '&' : '?') + query),
    headers: Object.fromEntries(headers),
    body,
  };
}
