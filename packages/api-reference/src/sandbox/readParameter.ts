import { decodePath, type Json, type JsonObject } from '@lectern/theme/model';
import { asText } from '../model/json.ts';
import type { Operation } from '../model/operations.ts';
import { schemaOfParameter } from '../model/parameters.ts';
import { isUrlEncodedType, mediaTypesOf } from '../model/request/mediaTypes.ts';
import { encodeReservedInQuery } from '../model/request/percent.ts';
import { separatorOf } from '../model/request/styles.ts';
import { flatten } from '../model/schema/flatten.ts';
import { pathParameters } from './collections/paths.ts';
import { fromFields, fromText, fromTexts, typesOf } from './fromText.ts';
import { cookieOf, headerOf, queryOf, withoutQuery, type ApiRequest } from './messages.ts';

/** The path is matched at the end of the URL, so that it does not matter which server is in front of it. */
function inPath(template: string, request: ApiRequest, name: string): string | undefined {
  const pieces = template.replace(/[?#].*/, '').split(/\{([^}]*)\}/);
  const pattern = pieces.map((piece, index) =>
    index % 2 === 0
      ? encodeReservedInQuery(piece).replace(/\W/g, '\\$&')
      : piece === name
        ? '([^/]*)'
        : '[^/]*',
  );
  const text = new RegExp(`${pattern.join('')}$`).exec(withoutQuery(request))?.[1];
  return text && decodePath(text);
}

/** The values of the parameters in a request's path, in order. One that is missing is empty. */
export const idsIn = ({ path }: Operation, request: ApiRequest) =>
  pathParameters(path).map(({ name }) => inPath(path, request, name) ?? '');

function textsOf(operation: Operation, parameter: JsonObject, request: ApiRequest): string[] {
  const name = asText(parameter.name) ?? '';
  if (parameter.in === 'query') return queryOf(request).getAll(name);
  if (parameter.in === 'header') return [headerOf(request, name) ?? []].flat();
  const text = parameter.in === 'cookie' ? cookieOf(request, name) : inPath(operation.path, request, name);
  if (!text) return [];
  if (parameter.style === 'matrix') return text.split(`;${name}=`).slice(1);
  if (parameter.style === 'label') return parameter.explode ? text.split('.').slice(1) : [text.slice(1)];
  return [text];
}

function pairsOf(text: string, explode: boolean): [string, string][] {
  const words = text.split(explode ? /[,=]/ : ',');
  return words.flatMap((word, index) => (index % 2 === 0 ? [[word, words[index + 1] ?? '']] : []));
}

/** OpenAPI 3.2 can describe the query as one value. */
function wholeQuery(document: JsonObject, parameter: JsonObject, request: ApiRequest): Json | undefined {
  const text = /\?(.+)/s.exec(request.url)?.[1];
  if (text === undefined) return undefined;
  const schema = schemaOfParameter(parameter);
  return isUrlEncodedType(mediaTypesOf(parameter.content)[0]?.[0] ?? '')
    ? fromFields(document, schema, [...queryOf(request)])
    : fromText(document, [schema], decodePath(text));
}

/** The value that a request gives a parameter, read back from its style. */
export function readParameter(
  document: JsonObject,
  operation: Operation,
  parameter: JsonObject,
  request: ApiRequest,
): Json | undefined {
  const schema = schemaOfParameter(parameter);
  if (parameter.in === 'querystring') return wholeQuery(document, parameter, request);
  const texts = textsOf(operation, parameter, request);
  const [text] = texts;
  if (parameter.content) return text === undefined ? undefined : fromText(document, [schema], text);

  const { style, explode } = parameter;
  const separator = separatorOf(parameter);
  const name = asText(parameter.name) ?? '';
  if (style === 'deepObject' && text === undefined) {
    const inBrackets = [...queryOf(request)].filter(([key]) => key.startsWith(`${name}[`));
    return fromFields(document, { properties: { [name]: schema ?? {} } }, inBrackets)[name];
  }
  const types = typesOf(document, [schema]);
  if (!types.includes('object') || (text !== undefined && style === 'deepObject' && types.length > 1))
    return text === undefined ? undefined : fromTexts(document, [schema], texts, separator);

  const query = [...queryOf(request)];
  const { properties } = flatten(document, [schema]);
  const isOwn = (key: string) =>
    properties.size > 0 ? properties.has(key) : !operation.parameters.some((each) => each.name === key);
  if (text !== undefined && (!separator || style === 'deepObject')) return text;
  let fields = text === undefined ? [] : pairsOf(text, explode === true);
  // An object that is spread over the query leaves its own name out.
  if (!separator) fields = query.filter(([key]) => isOwn(key));
  return fields.length > 0 ? fromFields(document, schema, fields) : undefined;
}
