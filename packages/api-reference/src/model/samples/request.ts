import type { Json, JsonObject } from '@lectern/theme/model';
import { asObject, asText, entriesOf, isObject, plainText } from '../json.ts';
import { serverUrl, type Operation } from '../operations.ts';
import { resolve } from '../references.ts';
import { exampleOf } from '../schema/example.ts';
import { flatten, isFile } from '../schema/flatten.ts';
import { credentialOf, requirementsOf, securitySchemes } from '../security.ts';
import { examplesOf, isFormType, isJsonText, isJsonType, mediaTypesOf, statedExamples } from './examples.ts';

export interface Pair {
  name: string;
  value: string;
}

export type SampleBody =
  | { kind: 'json'; value: Json }
  | { kind: 'text'; text: string }
  | { kind: 'file'; fileName: string }
  | { kind: 'form' | 'multipart'; fields: (Pair & { isFile?: boolean })[] };

/** One request that an operation accepts. */
export interface SampleRequest {
  method: string;
  /** With its query, percent-encoded. */
  url: string;
  headers: Pair[];
  body?: SampleBody;
  /** The client must show a certificate. */
  needsCertificate: boolean;
}

const STAND_IN_ORIGIN = 'https://api.example.com';
const SEPARATORS = new Map([
  ['spaceDelimited', ' '],
  ['pipeDelimited', '|'],
]);

/** What joins the items of an array parameter, unless the parameter is repeated for each. */
export function separatorOf({ style, explode, in: place }: JsonObject): string | undefined {
  const isForm = style === 'form' || (style === undefined && (place === 'query' || place === 'cookie'));
  return (explode ?? isForm) && place === 'query' ? undefined : (SEPARATORS.get(asText(style) ?? '') ?? ',');
}

function pairsOf(parameter: JsonObject, value: Json): Pair[] {
  const name = asText(parameter.name) ?? '';
  const separator = separatorOf(parameter);
  if (parameter.content || typeof value !== 'object' || value === null)
    return [{ name, value: plainText(value) }];
  if (isObject(value) && (parameter.style === 'deepObject' || !separator))
    return entriesOf(value).map(([key, item]) => ({
      name: parameter.style === 'deepObject' ? `${name}[${key}]` : key,
      value: plainText(item),
    }));
  const items = (isObject(value) ? entriesOf(value).flat() : value).map(plainText);
  return (separator ? [items.join(separator)] : items).map((item) => ({ name, value: item }));
}

function valueOf(document: JsonObject, parameter: JsonObject): Json {
  const holder = mediaTypesOf(parameter.content)[0]?.[1] ?? parameter;
  const [stated] = [...statedExamples(document, parameter), ...statedExamples(document, holder)];
  return stated?.value ?? exampleOf(document, holder.schema ?? { type: 'string' }, 'request') ?? 'string';
}

const encode = (text: string) =>
  encodeURIComponent(text.toWellFormed()).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );

function fileName(name: string, mediaType: string | undefined): string {
  const subtype = /^[\w-]+\/(?:x-)?([a-z]+)\s*(?:$|[,;])/.exec(mediaType ?? '')?.[1];
  return `${name.replace(/\W+/g, '-')}.${subtype === 'plain' ? 'txt' : (subtype ?? 'bin')}`;
}

function bodyOf(document: JsonObject, mediaType: string, media: JsonObject): SampleBody {
  const value = examplesOf(document, mediaType, media, 'request')[0]?.value;
  if (isFormType(mediaType)) {
    const { properties, required } = flatten(document, [media.schema]);
    const given = new Map(entriesOf(value));
    const fields = [...new Set([...given.keys(), ...required])].flatMap((name) => {
      const flat = flatten(document, properties.get(name) ?? []);
      const file = [flat, flatten(document, flat.items)].find(isFile);
      const type =
        asText(asObject(asObject(media.encoding)[name]).contentType) ??
        asText(file?.keywords.contentMediaType);
      if (file) return [{ name, value: fileName(name, type), isFile: true }];
      return [given.get(name) ?? []].flat().map((item) => ({ name, value: plainText(item) }));
    });
    return { kind: /^multipart/i.test(mediaType) ? 'multipart' : 'form', fields };
  }
  if (value === undefined)
    return isJsonType(mediaType)
      ? { kind: 'json', value: {} }
      : { kind: 'file', fileName: fileName('body', mediaType) };
  const isJson = isJsonType(mediaType) || mediaType === '*/*';
  return isJson && !isJsonText(value) ? { kind: 'json', value } : { kind: 'text', text: plainText(value) };
}

/** The least that an operation needs: its credentials, its required parameters, and the first example of its body. */
export function sampleRequest(document: JsonObject, operation: Operation): SampleRequest {
  const schemes = securitySchemes(document);
  const required = Object.keys(requirementsOf(document, operation)[0] ?? {}).map((name) =>
    asObject(schemes.get(name)),
  );
  const credentials = required.flatMap((scheme) => credentialOf(scheme) ?? []);
  const given = operation.parameters
    .filter((parameter) => parameter.required === true || parameter.in === 'path')
    .flatMap((parameter) =>
      pairsOf(parameter, valueOf(document, parameter)).map((pair) => ({ ...pair, in: parameter.in })),
    )
    .filter(
      (pair) =>
        !credentials.some(
          ({ name, in: place }) => place === pair.in && name.toLowerCase() === pair.name.toLowerCase(),
        ),
    );
  const pairsIn = (place: string): Pair[] =>
    [...credentials, ...given]
      .filter((pair) => pair.in === place)
      .map(({ name, value }) => ({ name, value }));
  const encoded = (place: string, separator: string) =>
    pairsIn(place)
      .map(({ name, value }) => `${encode(name)}=${encode(value)}`)
      .join(separator);

  const path = operation.path
    .replace(/#.*/, '')
    .replace(/\{([^{}]+)\}/g, (_, name: string) =>
      encode(pairsIn('path').find((pair) => pair.name === name)?.value ?? name),
    );
  const server = serverUrl(operation.servers[0]).replace(/^\/\//, 'https://');
  const origin = /^\w+:\/\//.test(server) ? server : STAND_IN_ORIGIN + server.replace(/^\.?\/?(?=.)/, '/');
  const query = encoded('query', '&');
  const cookies = encoded('cookie', '; ');

  const [mediaType, media] =
    mediaTypesOf(resolve(document, operation.definition.requestBody).content)[0] ?? [];
  const body = mediaType && media ? bodyOf(document, mediaType, media) : undefined;
  const headers = pairsIn('header');
  if (cookies) headers.push({ name: 'Cookie', value: cookies });
  // For a form the client writes the header, with the boundary that it chose.
  if (mediaType && body && !('fields' in body)) {
    const fallback = body.kind === 'json' ? 'application/json' : 'application/octet-stream';
    headers.push({ name: 'Content-Type', value: mediaType.includes('*') ? fallback : mediaType });
  }
  return {
    method: operation.method,
    url: origin + path + (query && (path.includes('?') ? '&' : '?') + query),
    headers,
    body,
    needsCertificate: required.some(({ type }) => type === 'mutualTLS'),
  };
}
