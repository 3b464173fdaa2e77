import type { Json } from '@lectern/theme/model';
import { plainText, writeJson } from '../model/json.ts';
import { isJsonText, isJsonType } from '../model/request/mediaTypes.ts';
import { payloadOf } from '../model/request/payload.ts';
import type { WireRequest } from '../model/request/wire.ts';

/** Plain data, because `Request` and `Headers` drop what a page may not send, such as cookies. */
export interface ApiRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string | Blob | FormData;
}

export interface ApiReply {
  status: number;
  headers: Record<string, string>;
  body?: string | Blob;
}

/** A request as the sandbox receives it. A multipart body stays in its parts, which need no parsing. */
export function asReceived(request: WireRequest): ApiRequest {
  const { method, url, headers, body } = request;
  if (body?.kind !== 'multipart') return { method, url, ...payloadOf(request) };
  const form = new FormData();
  for (const [index, { name, value }] of body.parts.entries()) form.append(name ?? String(index), value);
  return { method, url, headers, body: form };
}

export function headerOf({ headers }: Pick<ApiRequest, 'headers'>, name: string): string | undefined {
  return Object.entries(headers).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}

export function cookieOf(request: ApiRequest, name: string): string | undefined {
  const pairs = headerOf(request, 'cookie')?.split(/;\s*/) ?? [];
  return pairs.find((pair) => pair.startsWith(`${name}=`))?.slice(name.length + 1);
}

/** A description's server may be a relative URL, or a template that is no URL at all. */
export const queryOf = ({ url }: ApiRequest) => new URLSearchParams(/\?(.*)/s.exec(url)?.[1]);

export const withoutQuery = ({ url }: ApiRequest) => url.replace(/\?.*/s, '');

/** `application/json`, from `Application/JSON; charset=utf-8`. */
export const essenceOf = (mediaType: string) => mediaType.replace(/;.*/s, '').trim().toLowerCase();

/** An example as a message's body. JSON that was given as a string of JSON stays as written. */
export const bodyText = (value: Json, mediaType: string) =>
  (isJsonType(mediaType) || typeof value === 'object') && !isJsonText(value)
    ? writeJson(value, 2)
    : plainText(value);

export const jsonReply = (status: number, value: Json): ApiReply => ({
  status,
  headers: { 'Content-Type': 'application/json' },
  body: writeJson(value, 2),
});
