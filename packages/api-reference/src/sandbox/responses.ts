import type { Json, JsonObject } from '@lectern/theme/model';
import { entriesOf, plainText } from '../model/json.ts';
import { resolve } from '../model/references.ts';
import { isJsonType, mediaTypesOf } from '../model/request/mediaTypes.ts';
import { examplesOf, statedExamples } from '../model/samples/examples.ts';
import { exampleOf } from '../model/schema/example.ts';
import { bodyText, type ApiReply } from './messages.ts';

/** The end record alone, so that an archive from the sandbox opens. */
const EMPTY_ZIP = `PK\x05\x06${'\0'.repeat(18)}`;

export const successOf = (responses: Map<string, JsonObject>) =>
  [...responses.keys()].find((key) => /^[23]/.test(key));

function headersOf(document: JsonObject, response: JsonObject): Record<string, string> {
  return Object.fromEntries(
    entriesOf(response.headers).flatMap(([name, reference]) => {
      const header = resolve(document, reference);
      const value =
        statedExamples(document, header)[0]?.value ?? exampleOf(document, header.schema, 'response');
      return value === null ? [] : [[name, plainText(value)]];
    }),
  );
}

/** A response as the description shows it. A file, or text with no example, is empty. */
export function documentedReply(
  document: JsonObject,
  response: JsonObject,
  status: number,
): { reply: ApiReply; example?: Json } {
  const headers = headersOf(document, response);
  const [type, media] = mediaTypesOf(response.content)[0] ?? [];
  if (!type || !media || status === 204 || status === 304) return { reply: { status, headers } };

  const example = examplesOf(document, type, media, 'response')[0]?.value;
  const isJson = isJsonType(type) || (type === '*/*' && example !== undefined);
  headers['Content-Type'] = !type.includes('*')
    ? type
    : isJson
      ? 'application/json'
      : 'application/octet-stream';
  const body =
    example === undefined && !isJson
      ? new Blob(type.endsWith('/zip') ? [EMPTY_ZIP] : [])
      : bodyText(example === undefined ? {} : example, headers['Content-Type']);
  return { reply: { status, headers, body }, example };
}

/** The status for a key of the responses: 400 for `4XX`. It is `NaN` for `default`. */
export const statusOf = (key: string) => Number(key.replace(/X/gi, '0'));

/** The status for a request that fails validation. */
export const invalidStatusOf = (responses: Map<string, JsonObject>) =>
  responses.has('422') && !responses.has('400') ? 422 : 400;
