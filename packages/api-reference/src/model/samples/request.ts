import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText, entriesOf, isObject, plainText } from '../json.ts';
import { serverUrl, type Operation } from '../operations.ts';
import { isRequiredParameter, parameterKey } from '../parameters.ts';
import { resolve } from '../references.ts';
import { isJsonType, isMultipartType, isUrlEncodedType, mediaTypesOf } from '../request/mediaTypes.ts';
import { serialiseRequest } from '../request/serialise.ts';
import type { BodyValue, RequestValues, WireRequest } from '../request/wire.ts';
import { flatten, isFile } from '../schema/flatten.ts';
import { credentialOf, requirementsOf, securitySchemes } from '../security.ts';
import { examplesOf, parameterExample, statedExamples } from './examples.ts';

/** One request that an operation accepts. Its files are empty, and stand for the reader's files of those names. */
export interface SampleRequest extends WireRequest {
  /** The client must show a certificate. */
  needsCertificate?: boolean;
  /** The response is a file, which is saved under this name and not printed. */
  saveAs?: string;
}

/** For a description that names no host. */
export const PLACEHOLDER_ORIGIN = 'https://api.example.com';
/** A client works these out, and a made-up value would break the request. */
const CLIENT_HEADERS = /^(connection|content-length|expect|host|transfer-encoding|upgrade)$/i;

function fileName(name: string, mediaType = ''): string {
  const subtype = /^[\w-]+\/(?:x-)?([a-z]+\d?)\s*(?:$|[,;])/.exec(mediaType)?.[1];
  return `${name.replace(/\W+/g, '-').replace(/^-|-$/g, '') || 'file'}.${subtype === 'plain' ? 'txt' : (subtype ?? 'bin')}`;
}

/** The file to send for a part, if it is one. A part whose schema has no type holds bytes. */
function fileFor(document: JsonObject, name: string, schemas: Json[], encoding: JsonObject) {
  const flat = flatten(document, schemas);
  const item = flat.items.length > 0 ? flatten(document, flat.items) : flat;
  const declared = asText(encoding.contentType);
  const isUntyped =
    schemas.length > 0 &&
    item.types.length + item.choices.length === 0 &&
    item.keywords.example === undefined &&
    !isJsonType(declared ?? '');
  if (!isFile(item) && !isUntyped) return undefined;
  const own = asText(item.keywords.contentMediaType);
  return new File([], fileName(name, declared ?? own), { type: declared || own?.includes('*') ? '' : own });
}

function multipartValue(document: JsonObject, media: JsonObject, example: Json | undefined) {
  const flat = flatten(document, [media.schema]);
  if (flat.types[0] === 'array') {
    const schemas = flat.keywords.prefixItems ? asList(flat.keywords.prefixItems) : flat.items.slice(0, 1);
    const files = schemas.flatMap((schema, index): [string, File[]][] => {
      const encoding = asObject(asList(media.prefixEncoding)[index] ?? media.itemEncoding);
      const file = fileFor(document, `part ${index + 1}`, [schema], encoding);
      return file ? [[String(index), [file]]] : [];
    });
    return { value: asList(example), files: Object.fromEntries(files) };
  }
  const fields = new Map(entriesOf(example));
  const variants = flat.choices.map(({ variants: [first] }) => flatten(document, [first?.schema]));
  const files = [...new Set([...fields.keys(), ...flat.required])].flatMap((name): [string, File[]][] => {
    const schemas = [flat, ...variants].flatMap(({ properties }) => properties.get(name) ?? []);
    const file = fileFor(document, name, schemas, asObject(asObject(media.encoding)[name]));
    return file ? [[name, [file]]] : [];
  });
  return { value: Object.fromEntries(fields), files: Object.fromEntries(files) };
}

function sampleBody(document: JsonObject, { definition, method }: Operation): BodyValue | undefined {
  const body = resolve(document, definition.requestBody);
  const [mediaType, reference] = mediaTypesOf(body.content)[0] ?? [];
  if (!mediaType || method === 'HEAD') return undefined;
  const media = resolve(document, reference);
  // Many servers refuse a body with GET, and descriptions such as Stripe's give every GET an optional one.
  if (method === 'GET' && body.required !== true && statedExamples(document, media).length === 0)
    return undefined;
  const [example] = examplesOf(document, mediaType, media, 'request');
  let value = example?.value;
  if (example?.isSerialised) return { mediaType, text: plainText(example.value) };
  if (isMultipartType(mediaType)) return { mediaType, ...multipartValue(document, media, value) };
  if (value === undefined && (isUrlEncodedType(mediaType) || isJsonType(mediaType))) value = {};
  if (isUrlEncodedType(mediaType) && typeof value === 'object' && entriesOf(value).length === 0)
    return undefined;
  // Data would be written as JSON, which is not what this type holds.
  const isForeign = (isObject(value) || Array.isArray(value)) && /xml|csv|html/i.test(mediaType);
  return value === undefined || isForeign
    ? { mediaType, file: new File([], fileName('body', mediaType)) }
    : { mediaType, value };
}

/** The least that an operation needs: its required parameters, and the first example of its body. */
export function sampleValues(document: JsonObject, operation: Operation): Omit<RequestValues, 'server'> {
  const parameters: RequestValues['parameters'] = {};
  const serialised: Record<string, string> = {};
  for (const parameter of operation.parameters) {
    if (!isRequiredParameter(parameter)) continue;
    if (parameter.in === 'header' && CLIENT_HEADERS.test(asText(parameter.name) ?? '')) continue;
    const { value, isSerialised } = parameterExample(document, parameter);
    if (isSerialised) serialised[parameterKey(parameter)] = plainText(value);
    else parameters[parameterKey(parameter)] = value;
  }
  return { parameters, serialised, body: sampleBody(document, operation) };
}

function downloadOf(document: JsonObject, { definition, method }: Operation): string | undefined {
  const success = entriesOf(definition.responses).find(([status]) => status.startsWith('2'))?.[1];
  const types = mediaTypesOf(resolve(document, success).content).map(([type]) => type);
  const isBytes = (type: string) =>
    /^(image|audio|video|font)\/|octet-stream|pdf|zip|x-tar|ms-excel|officedocument/i.test(type);
  return method !== 'HEAD' && types.length > 0 && types.every(isBytes)
    ? fileName('response', types[0])
    : undefined;
}

/** The values of `sampleValues` as a request, with placeholders for its credentials. */
export function sampleRequest(document: JsonObject, operation: Operation): SampleRequest {
  const schemes = securitySchemes(document);
  const required = Object.keys(requirementsOf(document, operation)[0] ?? {}).map((name) =>
    asObject(schemes.get(name)),
  );
  const credentials = required.flatMap((scheme) => credentialOf(scheme) ?? []).map((one) => ({ ...one }));
  const taken = new Set(credentials.map((one) => parameterKey(one).toLowerCase()));
  const parameters = [
    ...credentials,
    ...operation.parameters.filter((one) => !taken.has(parameterKey(one).toLowerCase())),
  ];
  const values = sampleValues(document, { ...operation, parameters: parameters.slice(credentials.length) });
  for (const credential of credentials) values.parameters[parameterKey(credential)] = credential.value;

  const url = serverUrl(operation.servers[0]).replace(/^\/\//, 'https://');
  const server = /^\w+:\/\//.test(url) ? url : PLACEHOLDER_ORIGIN + url.replace(/^\.?\/?(?=.)/, '/');
  return {
    ...serialiseRequest(document, { ...operation, parameters }, { ...values, server }),
    needsCertificate: required.some(({ type }) => type === 'mutualTLS'),
    saveAs: downloadOf(document, operation),
  };
}
